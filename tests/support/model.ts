// The rules once more, written apart from the page's and Rust's, for tests to hold both against.

/** Taps a cell, and returns how many tiles that pushed. */
export function tap(tiles: number[], columns: number, cell: number): number {
  let gap = tiles.indexOf(0);
  const sameRow = Math.floor(cell / columns) === Math.floor(gap / columns);
  if (!sameRow && cell % columns !== gap % columns) return 0;
  const step = Math.sign(cell - gap) * (sameRow ? 1 : columns);
  let pushed = 0;
  for (; gap !== cell; gap += step, pushed++) [tiles[gap], tiles[gap + step]] = [tiles[gap + step]!, 0];
  return pushed;
}

export function movableCells(tiles: number[], columns: number): number[] {
  return [...tiles.keys()].filter((cell) => tap([...tiles], columns, cell) > 0);
}

export const solved = (cells: number): number[] =>
  Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);

/** Picks from a list by a seeded generator. */
export function chooser(seed: number): <T>(options: readonly T[]) => T {
  let state = seed;
  return (options) => options[(state = (state * 48271) % 2147483647) % options.length]!;
}
