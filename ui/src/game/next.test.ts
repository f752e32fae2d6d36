import { expect, test } from "vitest";
import type { PictureId } from "../backend";
import { longestSideIn } from "../board/sides";
import { nextPicture, sizeUp } from "./next";

/** Capital letters are solved pictures. */
const album = (ids: string) =>
  [...ids].map((id) => ({ id: id as PictureId, own: true, solved: id === id.toUpperCase() }));

test.each([
  ["aBCd", "B", "d"],
  ["aBCD", "C", "a"],
  ["ABC", "C", "A"],
  ["Ab", "gone", "b"],
  ["A", "A", "A"],
])("in %s, the picture after %s is %s", (ids, present, next) => {
  expect(nextPicture(album(ids), present as PictureId)).toBe(next);
});

test("one size up keeps the shape, and stops at 8 on a phone and 10 on a tablet", () => {
  expect(sizeUp({ columns: 3, rows: 4 }, longestSideIn(390, 844))).toEqual({ columns: 4, rows: 5 });
  expect(sizeUp({ columns: 7, rows: 8 }, longestSideIn(390, 844))).toBeNull();
  expect(sizeUp({ columns: 9, rows: 9 }, longestSideIn(820, 1180))).toEqual({ columns: 10, rows: 10 });
  expect(sizeUp({ columns: 10, rows: 9 }, longestSideIn(820, 1180))).toBeNull();
});
