import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { newFolder, PHOTO, tapsToSolve } from "../support/files";
import type { Tour } from "../support/tour";

export const tour: Tour = async (player, t, visit) => {
  const { page, bridge } = player;
  await player.open();
  await expect(player.heading(t.home.pictures)).toBeVisible();
  await visit("home");

  await bridge.device("pick", PHOTO);
  await player.press(t.home.choosePhoto);
  await page.getByRole("radio", { name: "4" }).check();
  await visit("crop");
  await player.press(t.setup.start);
  await player.solve(4);
  await expect(player.heading(t.result.title)).toBeVisible();

  for (const picture of ["reef", "harbour"]) {
    const { id, tiles } = await bridge.startGame({ columns: 4, rows: 5 }, { picture });
    await bridge.play(id, tapsToSolve(tiles, 4).slice(0, 28));
  }
  await player.open();
  await player.press(t.back);
  await expect(player.heading(t.home.unfinished)).toBeVisible();
  await visit("home-unfinished");

  await player.press(t.records.title);
  await expect(page.getByRole("table")).toBeVisible();
  await visit("records");
  await player.press(t.back, t.settings.title);
  await visit("settings");

  const notes = join(newFolder(), "notes.jpg");
  writeFileSync(notes, "shopping list\n".repeat(20));
  await bridge.device("pick", notes);
  await player.press(t.back, t.home.choosePhoto);
  await expect(page.getByRole("alert")).toBeVisible();
  await visit("message");
};
