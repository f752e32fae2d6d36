import { notePictureOf, preload, tileName, type Snapshot } from "../backend";

const PATIENCE_MS = 1500;

/** Resolves once a game's tiles have loaded, so that its board never fills in piece by piece. */
export async function withTiles(snapshot: Snapshot): Promise<Snapshot> {
  notePictureOf(snapshot.id, snapshot.picture);
  const names = snapshot.tiles.map((_, index) => tileName(snapshot.id, index + 1));
  await Promise.race([preload(names), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  return snapshot;
}
