import type { Size } from "../backend";
import type { Text } from "../text/en";

export interface Exercise {
  technique: keyof Text["lesson"]["techniques"];
  start: number[];
  /** The board that completes it, with `null` wherever any tile will do. */
  wanted: (number | null)[];
}

export const SIZE: Size = { columns: 3, rows: 3 };

const _ = null;

export const EXERCISES: [Exercise, ...Exercise[]] = [
  { technique: "bring", start: [4, 2, 6, 7, 1, 3, 5, 8, 0], wanted: [1] },
  { technique: "park", start: [1, 5, 7, 4, 2, 0, 8, 6, 3], wanted: [1, _, 2] },
  { technique: "beside", start: [1, 7, 2, 5, 0, 4, 8, 3, 6], wanted: [1, _, 2, _, _, 3] },
  { technique: "turn", start: [1, 7, 2, 4, 5, 3, 8, 6, 0], wanted: [1, 2, 3] },
  { technique: "free", start: [1, 3, 2, 4, 0, 5, 8, 7, 6], wanted: [1, 2, 3] },
  { technique: "lastRows", start: [1, 2, 3, 5, 7, 8, 0, 6, 4], wanted: [1, 2, 3, 4, _, _, 7] },
  { technique: "corner", start: [1, 2, 3, 4, 8, 5, 7, 6, 0], wanted: [1, 2, 3, 4, 5, 6, 7, 8] },
];

export function completes({ technique, wanted }: Exercise, tiles: number[]): boolean {
  const isAboutTopRow = technique !== "lastRows" && technique !== "corner";
  // A player may finish the row in a way of their own.
  if (isAboutTopRow && String(tiles.slice(0, 3)) === "1,2,3") return true;
  return wanted.every((tile, cell) => tile === null || tiles[cell] === tile);
}
