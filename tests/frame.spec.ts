// What holds on every screen: double taps, late answers, messages and settings.

import type { Locator } from "@playwright/test";
import type { Launch } from "../ui/src/backend/types";
import { square } from "./support/bridge";
import { tapsToSolve } from "./support/files";
import { expect, test } from "./support/fixtures";
import type { Player, Point } from "./support/player";
import { settled } from "./support/tour";

const APP = { tag: "@app" };

async function centreOf(player: Player, control: Locator): Promise<Point> {
  await expect(control).toBeVisible();
  await settled(player);
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Touches carry their own time, so the second is 350 ms after the first however long `between` takes. */
async function doubleTap(player: Player, at: Point, between: () => Promise<unknown>): Promise<void> {
  await player.touch(0, at, 1000);
  await player.lift(0, 40);
  await between();
  await settled(player);
  await player.touch(0, at, 350);
  await player.lift(0, 40);
  await settled(player);
}

function controlAt(player: Player, at: Point): Promise<string | undefined> {
  return player.page.evaluate(
    ({ x, y }) => document.elementFromPoint(x, y)?.closest("button")?.innerText,
    at,
  );
}

test("the second tap of a double tap presses nothing that the first has brought", APP, async ({ player }) => {
  const { page } = player;
  const { id, tiles } = await player.startGame(square(4));
  await player.tapCells(tapsToSolve(tiles, 4).slice(0, 2));
  const dialog = page.getByRole("dialog");

  await doubleTap(player, await centreOf(player, player.button("Give up")), () =>
    expect(dialog).toBeVisible(),
  );
  const { y } = await centreOf(player, player.button("Keep playing"));
  const overUndo = { x: (await player.button("Keep playing").boundingBox())!.x + 20, y };
  await doubleTap(player, overUndo, () => expect(dialog).toBeHidden());
  expect(await controlAt(player, overUndo)).toBe("Undo");
  await expect(player.button("Redo")).toBeDisabled();

  // Undo stays where it is, so both of its taps count.
  await doubleTap(player, overUndo, () => expect(player.button("Redo")).toBeEnabled());
  await expect.poll(() => player.bridge.snapshot(id)).toMatchObject({ played: 0 });
});

test(
  "a setting that cannot be saved is taken back, in plain words that cover no button",
  APP,
  async ({ player }) => {
    const { page } = player;
    await player.startGame(square(3));
    const json = { code: "storageFailed", detail: "No such file or directory (os error 2)" };
    await page.route("**/invoke/save_settings", (route) => route.fulfill({ status: 400, json }));
    await player.press("Numbers");
    const alert = page.getByRole("alert");
    await expect(alert).toContainText("could not be saved");
    await expect(alert).not.toContainText("os error");
    await expect(player.button("Numbers")).toHaveAttribute("aria-pressed", "false");
    const [message, header] = [(await alert.boundingBox())!, (await page.locator("header").boundingBox())!];
    expect(header.y).toBeGreaterThanOrEqual(message.y + message.height);
  },
);

test(
  "every notice from the launch is shown in turn, and outlasts a change of screen",
  APP,
  async ({ player }) => {
    const { page } = player;
    await page.route("**/invoke/launch", async (route) => {
      const launch = (await (await route.fetch()).json()) as Launch;
      await route.fulfill({ json: { ...launch, notices: [{ code: "slidesLost" }, { code: "pickLost" }] } });
    });
    await player.startGame(square(3));
    await player.press("Back");
    const alert = page.getByRole("alert");
    for (const words of ["last slide that could be read", "before your photo arrived"]) {
      await expect(alert).toContainText(words);
      await alert.getByRole("button").press("Enter");
    }
    await expect(alert).toBeHidden();
  },
);

test.describe("a game that is opened and deleted at once", APP, () => {
  let game: number;

  test.beforeEach(async ({ player }) => {
    const { id, tiles } = await player.startGame(square(4));
    game = id;
    await player.tapCells(tapsToSolve(tiles, 4).slice(0, 2));
    await player.press("Back");
  });

  async function expectHomeWithoutIt(player: Player): Promise<void> {
    await expect(player.page.getByRole("alert")).toContainText("no longer here");
    await expect(player.button(/^Play Step/)).toBeVisible();
    expect(await player.tiles()).toEqual([]);
  }

  test("is left if it was on screen first", async ({ player }) => {
    await player.press(/^Continue/);
    await expect(player.score("moves")).toBeVisible();
    await player.bridge.invoke("delete_game", { game });
    await expectHomeWithoutIt(player);
  });

  test("is left if it was deleted first", async ({ player }) => {
    const release = await player.holdAnswer("read_game");
    const asked = player.page.waitForRequest("**/read_game");
    await player.press(/^Continue/);
    await asked;
    await player.bridge.invoke("delete_game", { game });
    await expect(player.button(/^Play Step/)).toBeVisible();
    await release();
    await expectHomeWithoutIt(player);
  });
});
