import { expect } from "@playwright/test";
import type { CoachStep } from "../../ui/src/backend/types";
import { startBoard } from "../support/coach";
import type { Tour } from "../support/tour";

export const tour: Tour = async (player, t, visit) => {
  const { page, bridge } = player;
  await player.open();
  await player.press(t.settings.title, t.settings.experts);
  await visit("experts");
  await player.press(t.paste.title);
  await page.getByRole("textbox").fill("2 1 3/4 5 6/7 8 0");
  await player.press(t.paste.play);
  await expect(page.getByText(t.paste.problems.unsolvable)).toBeVisible();
  await visit("paste");

  const { id: game } = await startBoard(player, "14 2 7 13/15 10 11 4/9 3 12 1/6 0 5 8");
  await player.press(t.game.hint);
  await expect(page.locator("[data-aim]")).toBeVisible();
  await visit("hint");

  for (let step = 0; step < 11; step++) {
    await bridge.play(game, (await bridge.invoke<CoachStep>("coach_hint", { game })).taps);
  }
  await player.open();
  const crash = { status: 400, json: { code: "workerCrashed" } };
  await page.route("**/invoke/walkthrough", (route) => route.fulfill(crash), { times: 1 });
  await player.press(t.game.giveUp, t.game.showSolution);
  await expect(page.getByText(t.solution.failed)).toBeVisible();
  await visit("solution-failed");
  await player.press(t.solution.findAgain);
  await expect(page.locator(".arrow")).toBeVisible();
  await visit("solution");
  await page.getByRole("radio", { name: t.solution.coach }).check();
  await expect(page.locator("[data-aim]")).toBeVisible();
  await visit("solution-learn");

  await player.press(t.review.open);
  await expect(page.locator("figure[aria-busy=false]")).toBeVisible({ timeout: 30_000 });
  await visit("review");
};
