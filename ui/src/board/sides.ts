// How many tiles a side of a board may have.

import type { Shape } from "../backend";

export const FEWEST_TILES = 3;
export const MOST_TILES = 10;
const MOST_ON_A_PHONE = 8;
const TABLET_PIXELS = 600;

/** The longest side that a window of this size has room for. */
export function longestSideIn(width: number, height: number): number {
  return Math.min(width, height) >= TABLET_PIXELS ? MOST_TILES : MOST_ON_A_PHONE;
}

/** The short side nearest to `side` at which a board of this shape has no side over `longest`. */
export function fittedSide(side: number, shape: Shape, longest: number): number {
  const most = shape === "square" ? longest : longest - 1;
  return Math.min(Math.max(side, FEWEST_TILES), most);
}
