import { expect, test } from "vitest";
import { takenInWords } from "./taken";

test.each([
  ["2024-03-10", "Three years ago today"],
  ["2024-03-11", "Taken two years ago"],
  ["2026-03-11", "Taken 11 months ago"],
  ["2027-02-20", "Taken 18 days ago"],
  ["2027-03-09", "Taken yesterday"],
  ["2027-03-10", "Taken today"],
  ["2028-03-10", ""],
])("on 10 March 2027, a photo of %s is “%s”", (takenOn, words) => {
  expect(takenInWords(takenOn, "2027-03-10")).toBe(words);
});
