import type { Home, PictureId, Size } from "../backend";

/** The album's first unsolved picture after `present`, going round. Once all are solved, simply the next. */
export function nextPicture(album: Home["album"], present: PictureId): PictureId {
  const after = album.findIndex(({ id }) => id === present) + 1;
  const others = [...album.slice(after), ...album.slice(0, after)].filter(({ id }) => id !== present);
  return (others.find(({ solved }) => !solved) ?? others[0])?.id ?? present;
}

/** One more tile each way, unless a side would then be longer than `longestSide`. */
export function sizeUp({ columns, rows }: Size, longestSide: number): Size | null {
  return Math.max(columns, rows) < longestSide ? { columns: columns + 1, rows: rows + 1 } : null;
}
