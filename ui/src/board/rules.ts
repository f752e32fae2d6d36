// Just enough of the rules to draw a slide at once. Rust has the last word.

import type { Size } from "../backend";

export type Direction = "up" | "down" | "left" | "right";

/** The tiles that one gesture would push. */
export interface Line {
  /** From the touched cell up to the gap, which is not among them. */
  cells: number[];
  direction: Direction;
}

export const STEPS: Record<Direction, { x: number; y: number }> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export function place({ columns }: Size, cell: number): { x: number; y: number } {
  return { x: cell % columns, y: Math.floor(cell / columns) };
}

/** The way that a cell's tile can slide, if it is in the gap's row or column. */
export function towardGap(size: Size, gap: number, cell: number): Direction | null {
  const [from, to] = [place(size, cell), place(size, gap)];
  if ((from.x === to.x) === (from.y === to.y)) return null;
  return from.y === to.y ? (cell < gap ? "right" : "left") : cell < gap ? "down" : "up";
}

export function lineFrom(size: Size, tiles: readonly number[], cell: number): Line | null {
  const gap = tiles.indexOf(0);
  const direction = towardGap(size, gap, cell);
  if (tiles[cell] === undefined || !direction) return null;
  const stride = STEPS[direction].x + STEPS[direction].y * size.columns;
  return { direction, cells: Array.from({ length: (gap - cell) / stride }, (_, n) => cell + n * stride) };
}

export function slid(tiles: readonly number[], { cells }: Line): number[] {
  const next = [...tiles];
  let gap = tiles.indexOf(0);
  for (const cell of [...cells].reverse()) {
    next[gap] = tiles[cell] ?? 0;
    gap = cell;
  }
  next[gap] = 0;
  return next;
}

export function isSolved(tiles: readonly number[]): boolean {
  return tiles.every((tile, cell) => tile === (cell + 1) % tiles.length);
}

/** The rows and columns that have all their own tiles. The last of each has the gap's place, and never counts. */
export function linesAtHome(size: Size, tiles: readonly number[]): { rows: number[]; columns: number[] } {
  const astray = tiles.flatMap((tile, cell) => (tile === cell + 1 ? [] : [place(size, cell)]));
  const others = (count: number, axis: "x" | "y"): number[] =>
    Array.from({ length: count }, (_, line) => line).filter(
      (line) => !astray.some((at) => at[axis] === line),
    );
  return { rows: others(size.rows, "y"), columns: others(size.columns, "x") };
}

/** The cell whose tile would travel in `direction`: next to the gap, or at the far end of the line. */
export function cellToSend(size: Size, gap: number, direction: Direction, wholeLine: boolean): number | null {
  const { x, y } = place(size, gap);
  const behind = { up: size.rows - 1 - y, down: y, left: size.columns - 1 - x, right: x }[direction];
  const stride = STEPS[direction].x + STEPS[direction].y * size.columns;
  return behind === 0 ? null : gap - stride * (wholeLine ? behind : 1);
}

export function arrowDirection(key: string): Direction | undefined {
  return ({ ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" } as const)[key];
}
