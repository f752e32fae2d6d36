import type { Home, Size } from "../backend";

const TABLET_PIXELS = 600;

/** The album's first unsolved picture after `present`, going round. Once all are solved, simply the next. */
export function nextPicture(album: Home["album"], present: string): string {
  const after = album.findIndex(({ id }) => id === present) + 1;
  const others = [...album.slice(after), ...album.slice(0, after)].filter(({ id }) => id !== present);
  return (others.find(({ solved }) => !solved) ?? others[0])?.id ?? present;
}

/** One more tile each way, unless the tiles would then be too small for a screen with this short side. */
export function sizeUp({ columns, rows }: Size, screenPixels: number): Size | null {
  const longestSide = screenPixels >= TABLET_PIXELS ? 10 : 8;
  return Math.max(columns, rows) < longestSide ? { columns: columns + 1, rows: rows + 1 } : null;
}
