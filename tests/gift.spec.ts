// A gift or a challenge as someone meets it who has never seen the game.

import { readFileSync } from "node:fs";
import { en } from "../ui/src/text/en";
import { square } from "./support/bridge";
import { squeeze } from "./support/chat";
import { newPhoto } from "./support/files";
import { expect, test } from "./support/fixtures";
import { CONTEST, gift, giftSet, linkFrom, WITH_SCORE } from "./support/gifts";
import type { Player } from "./support/player";

const APP = { tag: "@app" };
const words = en.challenge;
const NAME = "Aunt <b>Mo";
const NOTE = "Happy birthday! 🎂";

async function choose(player: Player, path: string, button = en.home.choosePhoto): Promise<void> {
  await player.bridge.device("pick", path);
  await player.press(button);
}

test(
  "a link's greeting outlasts a kill, a wrong photo and a second link, until it is left",
  { tag: "@app" },
  async ({ player }) => {
    const greeting = player.heading(words.from(NAME));
    await player.open();
    await player.bridge.device("link", `https://example.org/${linkFrom(NAME)}`);
    await expect(greeting).toBeVisible();
    await choose(player, newPhoto(), words.choosePicture);
    await expect(player.heading(en.setup.title)).toBeVisible();
    await player.press(en.back);
    await expect(greeting).toBeVisible();
    await player.relaunch();
    await expect(greeting).toBeVisible();

    await player.bridge.device("link", `https://example.org/${linkFrom("Bo")}`);
    await expect(player.page.getByRole("alert")).toHaveText(en.arrivals.behind);
    await expect(greeting).toBeVisible();
    await player.press(en.back);
    await expect(player.heading(words.from("Bo"))).toBeVisible();
    await player.press(en.back);
    await expect.poll(() => player.bridge.waiting()).toEqual([]);
    await player.relaunch();
    await expect(player.button(en.home.choosePhoto)).toBeVisible();
  },
);

test("a newcomer finds the pieces of a gift, and meets no contest anywhere", async ({ player }) => {
  const { page } = player;
  const isNoContest = async (): Promise<void> =>
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(CONTEST);
  await player.open();
  await player.bridge.device("pick", gift(NAME, NOTE));
  await player.press(en.gift.wayIn, words.choosePicture, en.home.play);
  await expect(page.locator("[data-wanted] img")).toBeVisible();
  await player.press(en.game.giveUp);
  await isNoContest();
  await player.press(en.game.keepPlaying);
  await player.findPieces();
  await expect(page.getByRole("figure")).toHaveText(`${NOTE} ${NAME}`);
  await isNoContest();

  await choose(player, newPhoto(), words.sendBack);
  await expect(player.heading(/./).first()).not.toHaveText(words.line(NAME));
  await player.press(en.back);
  await expect(page.getByText(NOTE)).toBeVisible();
  await player.press(en.back);
  await player.openProgress(en.progress.parts.games);
  await expect(player.button(new RegExp(en.album.sent))).toHaveText(/Solved\s*$/);
  await isNoContest();
});

test(
  "several pictures are never chosen in silence, and a link that is followed again finds them",
  APP,
  async ({ player }) => {
    const { page, bridge } = player;
    const [first, , third] = await giftSet("Mo", NOTE);
    const followLink = (): Promise<string> => bridge.device("link", `https://example.org/${linkFrom("Mo")}`);
    await player.open();
    await followLink();
    await choose(player, `${newPhoto()}\n${newPhoto()}`, words.choosePicture);
    await expect(page.getByText(en.gift.noCards)).toBeVisible();
    await choose(player, `${third}\n${first}`, words.choosePicture);
    await expect(page.getByText(en.album.missing("2"))).toBeVisible();
    await choose(player, `${newPhoto()}\n${newPhoto()}`, en.gift.addMore);
    await expect(page.getByText(en.adding.added(2))).toBeVisible();
    await player.press(en.close, en.back);
    await expect(player.button(en.settings.title)).toBeVisible();

    await followLink();
    await expect(player.button(en.gift.addMore)).toBeVisible();
    await expect(page.getByText(en.gift.save)).toHaveCount(0);
    await player.press(/^From Mo/);
    await player.solve();
    await player.press(en.result.nextPicture);
    await player.solve();
    await choose(player, `${newPhoto()}\n${newPhoto()}`, en.gift.addMore);
    await expect(page.getByRole("dialog").getByText(en.adding.added(2))).toBeVisible();
  },
);

test("a gift that was given up is tried again, not continued", APP, async ({ player }) => {
  const card = gift("Mo", NOTE);
  await player.open();
  await choose(player, card);
  await player.press(en.home.play, en.game.giveUp, en.game.showSolution);
  await expect(player.button(en.gift.readNote)).toBeVisible();
  await player.press(en.back);
  await expect(player.button(`${words.line("Mo")} ${en.solution.tryAgain}`)).toBeVisible();
  await choose(player, card);
  await player.press(en.solution.tryAgain);
  await expect(player.button(en.game.giveUp)).toBeVisible();
});

test("a copied card is pasted with a tap", { tag: "@web" }, async ({ player }) => {
  const { page } = player;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const png = await squeeze(page, gift("Mo", ""), { side: 1280, type: "image/png" });
  await player.open();
  await page.evaluate(() => navigator.clipboard.writeText("Hello"));
  await player.press(en.gift.wayIn, en.gift.paste);
  await expect(page.getByRole("alert")).toHaveText(en.gift.nothingToPaste);
  await page.evaluate(
    async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const type = "image/png";
      await navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([bytes], { type }) })]);
    },
    readFileSync(png, "base64"),
  );
  await player.press(en.gift.paste);
  await expect(player.heading(words.from("Mo"))).toBeVisible();
});

test(
  "a practised player gets no first slide, and reads the note after giving up",
  { tag: "@app" },
  async ({ player }) => {
    const { page, bridge } = player;
    const earlier = await bridge.startGame(square(3));
    await bridge.play(earlier.id, [(earlier.tiles.indexOf(0) + 3) % 9]);
    await player.open();
    await choose(player, WITH_SCORE);
    await player.press(en.home.play);
    await expect(player.heading(words.line("Mina"))).toBeVisible();
    await expect(page.locator(".advice")).toHaveText("");
    await player.press(en.game.giveUp, en.game.showSolution, en.gift.readNote);
    await expect(page.getByRole("dialog").getByText("Beat that!")).toBeVisible();

    // With help the sender's score is not beaten, and so is not mentioned.
    await player.press(en.close, en.solution.tryAgain);
    await expect(player.button(en.game.giveUp)).toBeVisible();
    await player.solve();
    await expect(page.getByRole("figure")).toContainText("Beat that!");
    await expect(page.getByRole("term").or(page.getByText(en.gift.beat("Mina")))).toHaveCount(0);
  },
);

test(
  "Play from here is still the gift, and leaves no untouched game on home",
  { tag: "@app" },
  async ({ player }) => {
    const { page, bridge } = player;
    await player.open();
    await choose(player, gift(NAME, NOTE));
    await player.press(en.home.play, en.game.giveUp, en.game.showSolution, en.solution.playFromHere);
    await expect(player.button(en.game.giveUp)).toBeVisible();
    await player.press(en.back, en.solution.next, en.solution.playFromHere);
    await expect(player.button(en.game.giveUp)).toBeVisible();
    await player.solve();
    await expect(page.getByRole("figure")).toContainText(NOTE);
    expect(await bridge.invoke("home")).toMatchObject({ unfinished: [] });
  },
);

test("tiles that were shown from a preview are redrawn from the full picture", async ({ player }) => {
  const tileWidth = (): Promise<number> =>
    player.page
      .locator(".tile img")
      .first()
      .evaluate((image: HTMLImageElement) => image.naturalWidth);
  const full = gift("", "");
  await player.open();
  await choose(player, await squeeze(player.page, full, { side: 420 }));
  await player.press(en.home.play);
  await expect.poll(tileWidth).toBeGreaterThan(0);
  const blurred = await tileWidth();
  await player.press(en.back);
  await choose(player, full);
  await expect(player.heading(words.from(""))).toBeVisible();
  await player.press(/^(Play|Continue)$/);
  await expect.poll(tileWidth).toBeGreaterThan(blurred * 2);
});
