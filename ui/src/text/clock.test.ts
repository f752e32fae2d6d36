import { expect, test } from "vitest";
import { clock } from "./index.svelte";

test("times read as a stopwatch shows them", () => {
  expect([0, 59_999, 247_000, 3_847_000].map((time) => clock(time))).toEqual([
    "0:00",
    "0:59",
    "4:07",
    "1:04:07",
  ]);
  expect(clock(61_290, true)).toBe("1:01.2");
});
