import { backend, type Snapshot } from "../backend";

const PATIENCE_MS = 1500;

/** Holding these keeps them in the page's memory until the board has drawn them. */
let loadedTiles: HTMLImageElement[] = [];

/** Resolves once a game's tiles have loaded, so that its board never fills in piece by piece. */
export async function withTiles(snapshot: Snapshot): Promise<Snapshot> {
  loadedTiles = snapshot.tiles.map((_, index) =>
    Object.assign(new Image(), { src: backend.tileUrl(snapshot.id, index + 1) }),
  );
  const tooLong = new Promise((done) => setTimeout(done, PATIENCE_MS));
  await Promise.race([Promise.allSettled(loadedTiles.map((image) => image.decode())), tooLong]);
  return snapshot;
}
