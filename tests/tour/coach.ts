import { expect } from "@playwright/test";
import { square } from "../support/bridge";
import type { Tour } from "../support/tour";

export const tour: Tour = async (player, t, visit) => {
  const { page } = player;
  await player.startGame(square(4));
  await player.press(t.game.hint);
  await expect(page.locator(".arrow")).toBeVisible();
  await visit("hint");

  await player.press(t.game.giveUp, t.game.showSolution, ...Array<string>(12).fill(t.solution.next));
  await visit("solution");
  await page.getByRole("radio", { name: t.solution.human }).check();
  await player.press(...Array<string>(8).fill(t.solution.next));
  await visit("solution-learn");
};
