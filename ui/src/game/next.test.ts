import { expect, test } from "vitest";
import { longestSideIn } from "../board/sides";
import { sizeUp } from "./next";

test("one size up keeps the shape, and stops at 8 on a phone and 10 on a tablet", () => {
  expect(sizeUp({ columns: 3, rows: 4 }, longestSideIn(390, 844))).toEqual({ columns: 4, rows: 5 });
  expect(sizeUp({ columns: 7, rows: 8 }, longestSideIn(390, 844))).toBeNull();
  expect(sizeUp({ columns: 9, rows: 9 }, longestSideIn(820, 1180))).toEqual({ columns: 10, rows: 10 });
  expect(sizeUp({ columns: 10, rows: 9 }, longestSideIn(820, 1180))).toBeNull();
});
