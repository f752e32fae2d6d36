import { expect, test } from "vitest";
import { fitsSomehow, isFacing, seatingOf } from "./seating";

const square = (side: number) => ({ columns: side, rows: side });
const PHONE = { width: 390, height: 844 };
const TABLET = { width: 820, height: 1180 };
const sideways = ({ width, height }: typeof PHONE) => ({ width: height, height: width });

test.each([
  [{ width: 320, height: 568 }, 3, false],
  [{ width: 360, height: 640 }, 3, true],
  [PHONE, 6, true],
  [PHONE, 8, false],
  [TABLET, 10, true],
])("two boards in %o with a side of %i: %s, either way up", (window, side, fit) => {
  expect([window, sideways(window)].map((held) => fitsSomehow(held, square(side)))).toEqual([fit, fit]);
});

test("players who wish to sit next to each other face each other while a phone is upright", () => {
  const held = [PHONE, sideways(PHONE), TABLET];
  expect(held.map((window) => isFacing(window, square(3), false))).toEqual([true, false, false]);
});

test("turning a tablet that lies between two players leaves their boards the same size", () => {
  const [upright, turned] = [TABLET, sideways(TABLET)].map((window) => seatingOf(window, square(4), true));
  expect(turned!.places[0].boardHeight).toBe(upright!.places[0].boardHeight);
  expect(turned!.places.map(({ quarterTurns }) => quarterTurns)).toEqual([1, 3]);
});
