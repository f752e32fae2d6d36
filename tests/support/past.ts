// Games that were played before the page opens.

import type { Snapshot } from "../../ui/src/backend/types";
import type { Bridge } from "./bridge";
import { tapsToSolve } from "./files";

/** Makes the first slides of a game's solution. Answers with the game as it then stands. */
export async function playSome(bridge: Bridge, game: Snapshot, slides: number): Promise<Snapshot> {
  await bridge.play(game.id, tapsToSolve(game.tiles, game.size.columns).slice(0, slides));
  return bridge.snapshot(game.id);
}

export const win = (bridge: Bridge, game: Snapshot): Promise<Snapshot> => playSome(bridge, game, Infinity);

export async function giveUp(bridge: Bridge, game: Snapshot): Promise<void> {
  await bridge.invoke("give_up", { game: game.id });
}
