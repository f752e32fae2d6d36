import type { Home, Launch } from "../../ui/src/backend/types";
import type { Bridge } from "./bridge";

/** All that a player would find in the app, less what differs from one opening to the next. */
export async function readSaved(bridge: Bridge): Promise<object> {
  const { settings, game, notices, live } = await bridge.invoke<Launch>("launch");
  const [home, records] = [await bridge.invoke<Home>("home"), await bridge.invoke("records")];
  const { race, picture, size, photoKept, players } = live.room!;
  const games = [];
  for (const id of [...home.unfinished.map((unfinished) => unfinished.id), race!.game]) {
    const { standing, ...snapshot } = await bridge.snapshot(id);
    const { status, moves, assisted } = standing;
    games.push({ ...snapshot, status, moves, assisted });
  }
  const room = { race, picture, size, photoKept, players: players.map(({ id, name }) => ({ id, name })) };
  return { settings, game, notices, home, records, games, room };
}
