import { call, type Launch } from "../backend";
import { withTiles } from "../board/tiles";
import { live } from "../state/live.svelte";
import { messages } from "../state/messages.svelte";
import { navigation } from "../state/navigation.svelte";
import { platform } from "../state/platform.svelte";
import type { Screen } from "./screens";
import { settings } from "../state/settings.svelte";

/** Goes back to where the player was. If this rejects, the saved data could not be opened. */
export async function launch(): Promise<void> {
  const launched = await call("launch");
  platform.system = launched.system;
  platform.site = launched.site;
  settings.load(launched.settings);
  messages.announce(launched.notices);
  void live.follow(launched.live);
  const screen = await firstScreen(launched);
  navigation.screen = screen;
  // After a reload, the clock of a game that is passed over would run on.
  if (launched.game !== null && screen.name !== "game") navigation.settle(launched.game);
}

async function firstScreen({ pick, game }: Launch): Promise<Screen> {
  if (pick !== null) return { name: "setup", source: { pick } };
  if (live.room) return { name: "room" };
  const snapshot =
    game === null ? null : await call("open_game", { game }).then(withTiles).catch(messages.report);
  return snapshot ? { name: "game", snapshot } : { name: "home" };
}
