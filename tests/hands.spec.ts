// Palms, pinches and forced colours.

import { square } from "./support/bridge";
import { startBoard } from "./support/coach";
import { expect, test } from "./support/fixtures";
import { movableCells } from "./support/model";
import type { Player, Point } from "./support/player";

const APP = { tag: "@app" };

async function pinch(player: Player, { x, y }: Point): Promise<void> {
  for (const spread of [20, 50, 90, 130]) {
    await player.touch(0, { x: x - spread, y });
    await player.touch(1, { x: x + spread, y });
  }
  await player.lift(0);
  await player.lift(1);
}

test("a palm on a tile blocks no button, and slides nothing when it lifts", APP, async ({ player }) => {
  const { id, tiles } = await player.startGame(square(4));
  await player.tapCells(movableCells(tiles, 4).slice(0, 1));
  await expect(player.score("moves")).not.toHaveText("0");
  const undo = (await player.button("Undo").boundingBox())!;
  const palm = { ...(await player.centres())[tiles.indexOf(0)]!, radiusX: 45, radiusY: 45 };
  await player.touch(0, palm);
  await player.touch(1, { x: undo.x + 20, y: undo.y + 20 });
  await player.lift(1, 50);
  await expect(player.score("moves")).toHaveText("0");
  await player.lift(0);

  await player.touch(0, { ...palm, ...(await player.centres())[movableCells(tiles, 4)[0]!] });
  await player.lift(0, 900);
  await player.press("Redo");
  await expect.poll(() => player.bridge.snapshot(id)).toMatchObject({ standing: { sequence: 3 }, played: 1 });
});

test("a pinch makes no move on the board, and zooms nothing beside it", APP, async ({ player }) => {
  const { tiles } = await startBoard(player, "1 2 3/4 5 6/0 7 8");
  const centre = (await player.centres())[7]!;
  await pinch(player, centre);
  await pinch(player, { x: centre.x, y: centre.y + 130 });
  expect(await player.page.evaluate(() => visualViewport!.scale)).toBe(1);
  expect(await player.tiles()).toEqual(tiles);
});

test("the whole photo stands alone after the last slide, and a tap moves on", APP, async ({ player }) => {
  const { page } = player;
  await page.clock.install();
  await startBoard(player, "1 2 3/4 5 6/0 7 8");
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.tapCells([8]);
  await expect(player.button("Continue")).toBeVisible();
  await expect(player.button("Back")).toBeHidden();
  await player.button("Continue").dispatchEvent("click");
  await page.clock.runFor(1000);
  await expect(player.heading("Solved!")).toBeVisible();
});

test(
  "with forced colours, a hint, a chosen option and a switch can still be seen",
  APP,
  async ({ player }) => {
    const { page } = player;
    await page.emulateMedia({ forcedColors: "active" });
    await startBoard(player, "1 2 3 8/5 6 7 4/9 10 11 12/13 15 14 0");
    await player.press("Hint");
    expect(
      await page.locator(".lit").evaluate((tile) => getComputedStyle(tile, "::after").boxShadow),
    ).not.toBe("none");
    await player.press("Back", "Reef");
    await expect(page.locator(".frame")).not.toHaveCSS("box-shadow", "none");
    const paper = await page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
    await expect(page.locator(".chosen")).not.toHaveCSS("background-color", paper);
    await player.press("Back", "Settings");
    await expect(page.getByRole("switch").first()).not.toHaveCSS("background-image", "none");
  },
);
