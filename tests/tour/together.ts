import { expect } from "@playwright/test";
import { tapsToSolve } from "../support/files";
import { centresAt, countdownEnds, tilesAt } from "../support/match";
import type { Tour } from "../support/tour";

export const tour: Tour = async (player, t, visit) => {
  const { page, bridge } = player;
  const words = t.together;
  await bridge.invoke("save_player", { player: 1, name: "Heron", colour: 0, isChild: false });
  await bridge.invoke("save_player", { player: null, name: "Fox", colour: 1, isChild: true });
  await player.open();
  await player.press(words.title, words.here);
  await expect(player.button(t.home.builtIn("cat"))).toBeVisible();
  await visit("picture");
  await player.press(t.home.builtIn("cat"), words.next);
  await expect(page.getByRole("radio", { name: words.headStarts.large })).toBeChecked();
  await visit("seats");
  await player.press(t.setup.start);
  await countdownEnds(player);
  await visit("facing");

  const centres = await centresAt(player, 1);
  for (const cell of tapsToSolve(await tilesAt(player, 1), 3)) {
    await player.touch(0, centres[cell]!);
    await player.lift(0);
  }
  await expect(player.button(t.room.rematch)).toBeVisible();
  await visit("won");

  await bridge.invoke("set_facing", { facing: false });
  await player.open();
  await expect(player.button(t.home.continue)).toBeVisible();
  await visit("paused");
  await player.press(t.back);
  await expect(player.button(words.end)).toBeVisible();
  await visit("ways");
};
