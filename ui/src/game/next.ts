import type { Size } from "../backend";

/** One more tile each way, unless a side would then be longer than `longestSide`. */
export function sizeUp({ columns, rows }: Size, longestSide: number): Size | null {
  return Math.max(columns, rows) < longestSide ? { columns: columns + 1, rows: rows + 1 } : null;
}
