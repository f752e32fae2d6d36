import { expect, test } from "vitest";
import { CENTRE, contained, moved, turned } from "./crop";

const photo = { width: 400, height: 200 };
const frame = { width: 100, height: 100, columns: 4 };
const middle = { x: 0, y: 0 };

test("the frame never leaves the photo", () => {
  expect(moved(photo, frame, CENTRE, middle, { x: 900, y: 900 })).toEqual({ ...CENTRE, x: 0.25 });
  expect(moved(photo, frame, CENTRE, middle, middle, 0.1)).toEqual(CENTRE);
  expect(contained(photo, frame, { quarterTurns: 1, x: 0, y: 1, zoom: 1 })).toMatchObject({
    x: 0.5,
    y: 0.75,
  });
});

test("zooming keeps the spot under the fingers", () => {
  const corner = { x: 50, y: -50 };
  expect(moved(photo, frame, CENTRE, corner, corner, 2)).toEqual({ ...CENTRE, zoom: 2, x: 0.625, y: 0.25 });
});

test("turning keeps the framed spot: the top left becomes the top right", () => {
  expect(turned({ quarterTurns: 3, x: 0.125, y: 0.25, zoom: 4 })).toEqual({
    quarterTurns: 0,
    x: 0.75,
    y: 0.125,
    zoom: 4,
  });
});

test("zoom ends where a tile is one pixel of a tiny photo, however it is turned", () => {
  const tiny = { width: 24, height: 12 };
  const wide = { width: 100, height: 75, columns: 4 };
  expect(moved(tiny, wide, CENTRE, middle, middle, 50).zoom).toBeCloseTo(4);
  expect(contained(tiny, wide, { ...CENTRE, quarterTurns: 1, zoom: 8 }).zoom).toBeCloseTo(3);
  expect(moved({ width: 2, height: 2 }, wide, CENTRE, middle, middle, 50).zoom).toBe(1);
  expect(moved(photo, wide, CENTRE, middle, middle, 50).zoom).toBe(8);
});
