import { expect } from "@playwright/test";
import { fitCamera } from "../support/camera";
import type { Tour } from "../support/tour";

export const tour: Tour = async (player, t, visit) => {
  const { page } = player;
  await player.open();
  await player.press(t.settings.title, t.about.title);
  await expect(player.heading(t.about.privacy)).toBeVisible();
  await visit("about");
  await player.press(t.about.licences);
  await page.locator("summary").first().tap();
  await visit("licences");

  await player.open();
  await fitCamera(page, "working");
  await player.press(t.together.title, t.home.join, t.scanner.scan);
  await expect(player.heading(t.scanner.aim)).toBeVisible();
  await visit("scanner");

  await player.open();
  await fitCamera(page, "working");
  await player.press(t.camera.take);
  await expect(player.button(t.camera.shutter)).toBeEnabled();
  await visit("camera");
};
