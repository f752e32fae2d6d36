import { expect } from "@playwright/test";
import { square } from "../support/bridge";
import { PHOTO } from "../support/files";
import type { Tour } from "../support/tour";

export const tour: Tour = async (player, t, visit) => {
  await player.bridge.importPhoto(PHOTO, square(4));
  await player.open();
  await expect(player.score("par")).toHaveText(/\d/);
  await visit("game-new");
  await player.press(t.game.giveUp);
  await visit("give-up");
  await player.press(t.game.keepPlaying);
  await expect(player.page.getByRole("dialog")).toBeHidden();
  await player.solve(4);
  await expect(player.heading(t.result.title)).toBeVisible();
  await visit("solved");
};
