// A set of photos goes from the app to a browser and back again, through a chat, and a heart comes back.

import { readdirSync } from "node:fs";
import { en } from "../ui/src/text/en";
import { save, squeeze } from "./support/chat";
import { inRepository } from "./support/files";
import { expect, test } from "./support/fixtures";
import { CONTEST, linkFrom } from "./support/gifts";
import type { Player } from "./support/player";
import { changeSettings } from "./support/tour";

const PHOTOS = readdirSync(inRepository("src-tauri/pictures"))
  .filter((file) => file.endsWith(".jpg"))
  .map((file) => inRepository(`src-tauri/pictures/${file}`));
/** The seventh is left for the next day, and the third is picked twice. */
const PICKED = [9, 3, 12, 1, 5, 11, 3, 2, 8, 10, 6, 4];
const LATE = 7;

/** Returns a function that tells how many buttons have been tapped since it was last called. */
async function countTaps({ page }: Player): Promise<() => number> {
  let taps = 0;
  await page.exposeFunction("onTap", () => (taps += 1));
  await page.addInitScript(() => {
    const { onTap } = window as unknown as { onTap: () => void };
    addEventListener("click", ({ target }) => (target as Element).closest("button") && onTap(), true);
  });
  return () => [taps, (taps = 0)][0]!;
}

/** Puts twelve captioned photos in a set called Summer. */
async function makeSet(player: Player): Promise<void> {
  const { bridge } = player;
  await changeSettings(player, { name: "Mo", reminded: true });
  await player.open();
  await bridge.device("pick", PHOTOS.join("\n"));
  await player.press(en.home.choosePhoto);
  await expect(player.page.getByText(en.adding.added(12))).toBeVisible();
  await player.press(en.close);
  const [{ id: set }] = await bridge.invoke<[{ id: number }]>("sets");
  await bridge.invoke("rename_set", { set, name: "Summer" });
  const { pictures } = await bridge.invoke<{ pictures: { id: string }[] }>("read_set", { set });
  for (const [index, { id }] of pictures.entries())
    await bridge.invoke("set_caption", { picture: id, caption: `Day ${index + 1}` });
}

async function sendSet(player: Player, shares: number[]): Promise<string[]> {
  const cards: Buffer[] = [];
  await player.press(en.send.title, /^Summer/);
  await expect(player.page.getByRole("img", { name: en.challenge.preview })).toBeVisible();
  for (const [turn, count] of shares.entries()) {
    await player.press(turn === 0 ? en.challenge.share : en.send.shareRest(count));
    await expect.poll(() => player.bridge.sharedPictures()).toHaveLength(count);
    cards.push(...(await player.bridge.sharedPictures()));
  }
  return cards.map(save);
}

async function solve(player: Player, part: number): Promise<void> {
  const { page } = player;
  await expect(page.getByText(en.album.place(part, 12), { exact: true })).toBeVisible();
  await expect(page.locator("body")).not.toContainText(CONTEST);
  await (part === 1 ? player.findPieces() : player.solve());
  // The picture has the screen to itself for a moment, unless it is tapped or that is over already.
  await player.button(en.home.continue).evaluateAll((all: HTMLElement[]) => all[0]?.click());
  await expect(page.getByRole("figure")).toHaveText(`Day ${part} Mo`);
  await expect(page.locator("body")).not.toContainText(CONTEST);
}

for (const [from, to, shares] of [
  ["app", "web", [12]],
  ["web", "app", [10, 2]],
] as const) {
  test(`twelve cards go from ${from} to ${to}, in any order and over two days`, async ({ newPlayer }) => {
    const [sender, gran] = [await newPlayer(from), await newPlayer(to)];
    const [senderTaps, taps] = [await countTaps(sender), await countTaps(gran)];
    const { page, bridge } = gran;
    await makeSet(sender);
    senderTaps();
    const cards: string[] = [];
    for (const card of await sendSet(sender, [...shares]))
      cards.push(await squeeze(sender.page, card, { side: 1280, quality: 0.7 }));
    expect(senderTaps()).toBe(2 + shares.length);

    await page.emulateMedia({ reducedMotion: "reduce" });
    await gran.open();
    await bridge.device("link", `https://example.org/${linkFrom("Mo")}`);
    await bridge.device("pick", PICKED.map((part) => cards[part - 1]).join("\n"));
    await gran.press(en.challenge.choosePicture);
    await expect(gran.heading(en.gift.fromMany("Mo", 12))).toBeVisible();
    await expect(page.getByText(en.album.missing(String(LATE)))).toBeVisible();
    await gran.press(en.home.play);
    await expect(page.locator("[data-wanted] img")).toBeVisible();
    expect(taps()).toBe(2);

    for (const part of [1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12]) {
      if (part > 1) await gran.press(en.result.nextPicture);
      // Finding the pieces of the first has not made her someone who slides.
      if (part === 2) await expect(page.locator("[data-wanted]")).toBeVisible();
      await solve(gran, part);
    }
    await expect(page.getByText(en.album.missing(String(LATE)))).toBeVisible();
    await expect(gran.button(en.album.together)).toHaveCount(0);
    await gran.press(en.back);
    await expect(gran.button(en.settings.title)).toBeVisible();

    await gran.relaunch();
    taps();
    await bridge.device("pick", cards[LATE - 1]);
    await gran.press(new RegExp(`^${en.challenge.line("Mo")}`), en.gift.addMore, en.home.continue);
    await expect(page.locator("[data-board]")).toBeVisible();
    expect(taps()).toBe(3);
    await solve(gran, LATE);
    await gran.press(en.album.together);
    await expect(gran.heading(en.album.allSolved)).toBeVisible();
    await expect(gran.button(/, Day \d+$/)).toHaveCount(12);

    taps();
    await gran.press(en.send.heart);
    await expect.poll(async () => (await bridge.sharedPicture()).toString("ascii", 0, 3)).toBe("GIF");
    expect(taps()).toBe(1);
    expect(await bridge.invoke("home")).toMatchObject({ gifts: [], unfinished: [] });
  });
}
