// How two players share a window. All is in pixels from its top left corner, whichever way the language runs,
// since it follows where people sit.

import type { Size } from "../backend";
import type { Extent, Point } from "../board/crop";

/** One player's part of the window. Its extent is as that player sees it. */
export interface Place extends Extent {
  centre: Point;
  /** Clockwise. */
  quarterTurns: number;
  /** Of the name and the picture to aim for, which stand above the board. */
  plateHeight: number;
  /** With its margins. */
  boardHeight: number;
  /** Without them. */
  boardWidth: number;
}

export interface Seating {
  places: [Place, Place];
  /** Where the shared buttons are. Between players who face each other, no wrist rests on them. */
  bar: "top" | "across" | "down";
}

const BAR = 52;
/** Its share is of a seat's height. */
const PLATE = { least: 60, most: 132, share: 0.17 };
/** What `Board` leaves round the tiles. */
const MARGINS = { width: 50, height: 24 };
/** Keeps the tiles at a short end out of the strips where the system's own gestures start. */
const END = 13;
const LEAST_CELL = 44;
/** Any smaller, and two hands get in each other's way. */
const LEAST_BOARD = 190;

function halfOf({ width, height }: Extent, facing: boolean): Extent {
  if (!facing) return { width: Math.floor(width / 2), height: height - BAR };
  return { width: Math.min(width, height), height: Math.floor((Math.max(width, height) - BAR) / 2) - END };
}

/** The plate gives way before the tiles get too small. */
function cellIn({ width, height }: Extent, { columns, rows }: Size): number {
  const under = (plate: number): number =>
    Math.floor(Math.min((width - MARGINS.width) / columns, (height - MARGINS.height - plate) / rows));
  return Math.min(under(PLATE.least), Math.max(under(height * PLATE.share), LEAST_CELL));
}

export function fits(window: Extent, size: Size, facing: boolean): boolean {
  const cell = cellIn(halfOf(window, facing), size);
  return cell >= LEAST_CELL && cell * Math.max(size.columns, size.rows) >= LEAST_BOARD;
}

export const fitsSomehow = (window: Extent, size: Size): boolean =>
  fits(window, size, true) || fits(window, size, false);

/** The players' wish if it fits, or else the way with the larger boards. */
export function isFacing(window: Extent, size: Size, wish: boolean): boolean {
  if (fits(window, size, wish)) return wish;
  return cellIn(halfOf(window, true), size) > cellIn(halfOf(window, false), size);
}

/** Players who face each other sit at the short ends, since a tablet that lies flat may take either way for up. */
export function seatingOf(window: Extent, size: Size, facing: boolean): Seating {
  const { width, height } = window;
  const half = halfOf(window, facing);
  const cell = cellIn(half, size);
  const boardHeight = cell * size.rows + MARGINS.height;
  const plateHeight = Math.min(half.height - boardHeight, PLATE.most, Math.max(half.width / 5, PLATE.least));
  const at = (x: number, y: number, quarterTurns: number): Place => ({
    ...half,
    centre: { x, y },
    quarterTurns,
    plateHeight: Math.floor(plateHeight),
    boardHeight,
    boardWidth: cell * size.columns,
  });
  const [across, deep] = [half.width / 2, half.height / 2];
  if (!facing) return { bar: "top", places: [at(across, BAR + deep, 0), at(width - across, BAR + deep, 0)] };
  const end = END + deep;
  return height >= width
    ? { bar: "across", places: [at(across, height - end, 0), at(across, end, 2)] }
    : { bar: "down", places: [at(end, across, 1), at(width - end, across, 3)] };
}
