import type { Size } from "../backend";
import { lineFrom, slid } from "./rules";

/** The board once `cell` is tapped, which is the same array if nothing can slide. */
export function afterTap(size: Size, tiles: number[], cell: number): number[] {
  const line = lineFrom(size, tiles, cell);
  return line ? slid(tiles, line) : tiles;
}

/** A board as Rust reads it: `1 2 3/4 5 6/7 8 0`. */
export function notation({ columns, rows }: Size, tiles: number[]): string {
  const row = (y: number): string => tiles.slice(y * columns, (y + 1) * columns).join(" ");
  return Array.from({ length: rows }, (_, y) => row(y)).join("/");
}
