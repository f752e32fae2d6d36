// A solution as the boards that it passes through.

import type { Size, Solution, StageGoal } from "../backend";
import { lineFrom, place, slid } from "../board/rules";

/** The start, and the board after each tap. */
export function boardsAlong(size: Size, start: readonly number[], taps: number[]): (readonly number[])[] {
  const boards = [start];
  let tiles = start;
  for (const cell of taps) {
    const line = lineFrom(size, tiles, cell);
    boards.push((tiles = line ? slid(tiles, line) : tiles));
  }
  return boards;
}

/** What the tap after `step` works toward. */
export function goalAt({ stages }: Solution, step: number): StageGoal | undefined {
  return stages.filter((stage) => stage.start <= step).pop()?.goal;
}

/** The tiles that belong in a goal's line, or `undefined` where all that are left matter. */
export function tilesOf(size: Size, goal: StageGoal | undefined): number[] | undefined {
  if (goal === undefined || goal === "finish") return undefined;
  const cells = Array.from({ length: size.columns * size.rows }, (_, cell) => cell);
  const isInLine = (cell: number): boolean =>
    "row" in goal ? place(size, cell).y <= goal.row : place(size, cell).x <= goal.column;
  return cells.filter(isInLine).map((cell) => cell + 1);
}
