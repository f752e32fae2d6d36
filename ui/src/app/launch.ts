import { call, type Launch } from "../backend";
import { live } from "../state/live.svelte";
import { messages } from "../state/messages.svelte";
import { navigation } from "../state/navigation.svelte";
import { platform } from "../state/platform.svelte";
import { settings } from "../state/settings.svelte";
import { withTiles } from "../state/tiles";
import type { Screen } from "./screens";

/**
 * Goes back to where the player was, and resolves to the number that visits count on from. If this rejects,
 * the saved data could not be opened.
 */
export async function launch(): Promise<number> {
  const launched = await call("launch");
  platform.load(launched);
  settings.load(launched.settings);
  messages.announce(launched.notices);
  void live.follow(launched.live);
  navigation.screen = await firstScreen(launched);
  return launched.visit;
}

async function firstScreen({ pick, games: [game] }: Launch): Promise<Screen> {
  if (pick !== null) return { name: "setup", source: { pick } };
  if (live.room) return { name: "room" };
  const snapshot =
    game === undefined ? null : await call("read_game", { game }).then(withTiles).catch(messages.report);
  return snapshot ? { name: "game", snapshot } : { name: "home" };
}
