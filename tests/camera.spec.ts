import type { Locator } from "@playwright/test";
import { cameraUses, fitCamera } from "./support/camera";
import { PHOTO } from "./support/files";
import { expect, test } from "./support/fixtures";
import { square } from "./support/bridge";
import type { Player } from "./support/player";

const [OPEN, SHUTTER] = ["Take a photo", "Take the photo"];
const problem = (player: Player): Locator => player.page.getByRole("dialog").getByRole("alert");

test("a photo that is taken becomes a puzzle of today, and the camera is on only while it shows", async ({
  player,
}) => {
  const { page } = player;
  await player.open();
  await fitCamera(page, "working");
  await player.press(OPEN);
  await expect.poll(() => cameraUses(page)).toEqual([true]);
  await player.setHidden(true);
  await expect.poll(() => cameraUses(page)).toEqual([false]);
  await player.setHidden(false);
  await expect.poll(() => cameraUses(page)).toEqual([false, true]);
  await player.press(SHUTTER, "Start");
  await player.solve();
  await expect(page.getByText("Taken today")).toBeVisible();
  expect(await cameraUses(page)).toEqual([false, false]);
  expect(await player.bridge.ownPhotos()).toEqual([(await player.shownGame()).picture]);
});

test("a kill with the camera open loses nothing", { tag: "@app" }, async ({ player }) => {
  const { id } = await player.bridge.startGame(square(3));
  await player.bridge.show([], false);
  await player.open();
  await fitCamera(player.page, "working");
  await player.press(OPEN);
  await expect(player.button(SHUTTER)).toBeEnabled();
  await player.relaunch();
  await expect(player.button(/^Continue/)).toBeVisible();
  await expect(player.page.getByRole("alert")).toHaveCount(0);
  await player.press(/^Continue/);
  expect((await player.shownGame()).id).toBe(id);
});

test("a refused camera leads to Settings, and opens on the way back", { tag: "@app" }, async ({ player }) => {
  const { page } = player;
  await player.open();
  await fitCamera(page, "NotFoundError");
  await player.press(OPEN);
  await expect(problem(player)).toContainText("has no camera");
  await fitCamera(page, "NotAllowedError");
  await player.press("Close", OPEN);
  await expect(problem(player)).toContainText("Allow it in Settings");
  await player.press("Open Settings");
  await expect.poll(() => page.evaluate(() => window.phone.calls)).toContain("plugin:phone|open_settings");
  await player.setHidden(true);
  await fitCamera(page, "working");
  await player.setHidden(false);
  await expect(player.button(SHUTTER)).toBeEnabled();
});

test("a browser that refuses the camera offers the camera app", { tag: "@web" }, async ({ player }) => {
  await player.open();
  await fitCamera(player.page, "NotAllowedError");
  await player.press(OPEN);
  await expect(problem(player)).toContainText("Allow it in the browser");
  await player.bridge.device("pick", PHOTO);
  await player.press("Use the camera app", "Start");
  await expect(player.page.locator("[data-tile]").first()).toBeVisible();
  expect(await player.bridge.ownPhotos()).toHaveLength(1);
});
