import type { GameId, Home, Launch, Snapshot } from "../../ui/src/backend/types";
import type { Bridge } from "./bridge";

/** All that a player would find in the app, less the games' ids and what differs from one opening to the next. */
export async function readSaved(bridge: Bridge): Promise<object> {
  const { settings, games: shown, notices, live } = await bridge.invoke<Launch>("launch");
  const [home, records] = [await bridge.invoke<Home>("home"), await bridge.invoke("records")];
  const { race, picture, size, photoKept, players } = live.room!;
  const ids = [...home.unfinished.map(({ id }) => id), race!.game];
  const placeOf = (game: GameId): number => ids.indexOf(game);
  const flat = ({ standing, ...snapshot }: Snapshot): object => ({ ...snapshot, ...standing });
  const games = await Promise.all(ids.map((id) => bridge.snapshot(id).then(flat)));
  const room = { race, picture, size, photoKept, players: players.map(({ id, name }) => ({ id, name })) };
  return { settings, shown: shown.map(placeOf), notices, home, records, games, room };
}
