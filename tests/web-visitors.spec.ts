// Someone who meets the game in a phone's browser, or in a chat app's.

import { readFileSync } from "node:fs";
import { en } from "../ui/src/text/en";
import { INTERNET_LINK } from "./racing";
import { setupOf, square } from "./support/bridge";
import { saveShared } from "./support/chat";
import { inRepository, tapsToSolve } from "./support/files";
import { expect, test } from "./support/fixtures";

const FRAGMENT = /^#join\/[0-9a-v]{100,}$/;

test("an invitation stays in the address and survives a reload, until it is left", async ({ player }) => {
  const { page, bridge } = player;
  const fragment = (): string => new URL(page.url()).hash;
  await bridge.device("link", INTERNET_LINK);
  await player.open();
  await expect(page.getByText(en.room.relay("https://relay.example.org"))).toBeVisible();
  expect(fragment()).toMatch(FRAGMENT);
  await expect(page.getByRole("link", { name: en.room.openInApp })).toHaveCount(0);
  await page.reload();
  await expect(page.getByText(en.room.relay("https://relay.example.org"))).toBeVisible();

  await page.evaluate(() => history.back());
  await expect(player.button(en.settings.title)).toBeVisible();
  await expect.poll(fragment).toBe("");

  await player.press(en.together.title, en.home.join);
  await page.getByLabel(en.room.invitation).fill("Race me!");
  await expect(page.getByRole("alert")).toContainText("not a whole invitation");
  await expect(page.getByRole("alert")).not.toContainText("photoslide://");
  await page.getByLabel(en.room.invitation).fill(`Race me! ${INTERNET_LINK}`);
  await expect.poll(fragment).toMatch(FRAGMENT);
});

test("a gift that has arrived survives a reload, until it is left", async ({ player }) => {
  const { page, bridge } = player;
  const puzzle = { shuffle: { setup: setupOf(square(3)), seed: 1 } };
  const card = await bridge.invoke("make_challenge", { puzzle, from: "Fox", note: "" });
  await bridge.invoke("share_cards", { cards: [card], text: null });
  await bridge.device("pick", await saveShared(bridge));
  await player.press(en.home.choosePhoto);
  for (let reloads = 0; reloads < 2; reloads += 1) {
    await expect(player.heading(en.challenge.from("Fox"))).toBeVisible();
    await page.reload();
  }
  await player.press(en.home.play);
  await expect(page.locator("[data-board]")).toBeVisible();
  await expect.poll(() => bridge.waiting()).toEqual([]);
});

test("where downloads fail, a card is not called saved, and takes a long press", async ({ player }) => {
  const { page } = player;
  await player.cdp.send("Browser.setDownloadBehavior", { behavior: "deny" });
  await player.open();
  await player.bridge.device("pick", inRepository("src-tauri/pictures/reef.jpg"));
  await player.press(en.home.choosePhoto, en.challenge.send);
  const card = page.getByRole("img", { name: en.challenge.preview });
  await expect(card).toBeVisible();
  await player.press(en.challenge.save);
  await expect(page.getByText(en.challenge.maybeSaved)).toBeVisible();
  await player.press(en.send.enlarge);
  await expect(card).toHaveCount(2);
  const opensMenu = await card.last().evaluate((image) => {
    const { x, y, width, height } = image.getBoundingClientRect();
    const pressed = document.elementFromPoint(x + width / 2, y + height / 2);
    return (
      pressed === image &&
      image.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }))
    );
  });
  expect(opensMenu).toBe(true);
});

test("a page that the browser has translated keeps up with the game", async ({ player }) => {
  const { page } = player;
  await player.startGame(square(3));
  await page.evaluate(readFileSync(inRepository("tests/fixtures/translate.js"), "utf8"));
  await expect(page.locator("font").first()).toBeAttached();
  await player.tapCells(tapsToSolve(await player.tiles(), 3).slice(0, 1));
  await expect(player.score("moves")).toHaveText(/^[12]$/);
  await expect(player.score("time")).toHaveText(/^0:(?!00)\d\d$/);
  await player.press(en.game.hint);
  await expect(page.locator("font", { hasText: en.game.assisted })).toBeVisible();
  await player.solve();
  await expect(player.heading(en.result.title)).toBeVisible();
});

test("Vibration is offered only by a browser that has it", async ({ player }) => {
  const vibration = player.page.getByRole("switch", { name: en.settings.haptics });
  await player.open();
  await player.press(en.settings.title);
  await expect(vibration).toBeVisible();
  await player.page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "vibrate"));
  await player.open();
  await player.press(en.settings.title);
  await expect(player.page.getByRole("switch", { name: en.options.sounds })).toBeVisible();
  await expect(vibration).toHaveCount(0);
});
