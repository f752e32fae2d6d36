import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { en } from "../ui/src/text/en";
import { setupOf, square } from "./support/bridge";
import { saveShared, squeeze } from "./support/chat";
import { inRepository, newFolder, PHOTO } from "./support/files";
import { expect, test } from "./support/fixtures";
import { WITH_SCORE } from "./support/gifts";
import type { Player } from "./support/player";
import { Tab } from "./support/tab";
import { settled } from "./support/tour";

const words = en.challenge;
const NAME = "수달 <b>&";
const NOTE = "<img src=x> 생일 축하해! 🎂";

/** Taps Share, and returns the path of what the share sheet was given. */
async function share(player: Player, button = words.share): Promise<string> {
  const latest = () => player.bridge.sharedPicture().then((jpeg) => jpeg.toString("base64"), String);
  const before = await latest();
  await player.press(button);
  await expect.poll(async () => (await latest()) !== before).toBe(true);
  return saveShared(player.bridge);
}

async function madeBy({ bridge }: Player): Promise<string> {
  const puzzle = { shuffle: { setup: { ...setupOf(square(3)), level: "gentle" }, seed: 1 } };
  const card = await bridge.invoke("make_challenge", { puzzle, from: NAME, note: "" });
  await bridge.invoke("share_cards", { cards: [card] });
  return saveShared(bridge);
}

async function choose(player: Player, path: string, button = en.home.choosePhoto): Promise<void> {
  await player.bridge.device("pick", path);
  await player.press(button);
}

function hand(player: Player, path: string, how: "paste" | "drop"): Promise<void> {
  return player.page.evaluate(
    ([base64, how]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "picture"));
      dispatchEvent(
        how === "paste"
          ? new ClipboardEvent(how, { clipboardData: data })
          : new DragEvent(how, { dataTransfer: data }),
      );
    },
    [readFileSync(path, "base64"), how] as const,
  );
}

test(
  "a win is sent from the app, recompressed twice, and won in a browser",
  { tag: "@web" },
  async ({ player: friend, newPlayer }) => {
    const sender = await newPlayer("app");
    const game = await sender.startGame(square(3));
    await sender.solve();
    await sender.press(words.share);
    await sender.page.getByRole("radio", { name: words.asChallenge }).check();
    await sender.page.getByLabel(words.yourName).fill(NAME);
    await sender.page.getByLabel(words.note).fill(NOTE);
    const forwarded = await squeeze(sender.page, await share(sender), { side: 1440 });
    const arrived = await squeeze(sender.page, forwarded, { side: 960, type: "image/webp" });

    await friend.open();
    await choose(friend, arrived);
    await expect(friend.heading(words.from(NAME))).toBeVisible();
    await friend.press(words.play);
    await expect.poll(() => friend.tiles()).toEqual(game.tiles);
    await expect(friend.page.getByText(words.line(NAME))).toBeVisible();
    await expect(friend.page.getByText(NOTE)).toHaveCount(0);
    await friend.solve();
    await expect(friend.page.getByText(NOTE)).toBeVisible();
    await expect(friend.page.getByRole("term")).toHaveCount(0);

    expect(await friend.bridge.ownPhotos()).toEqual([]);
    await friend.press(en.album.keep);
    await expect(friend.button(en.album.kept)).toBeVisible();
    expect(await friend.bridge.ownPhotos()).toHaveLength(1);

    await hand(friend, forwarded, "paste");
    await friend.press(en.daily.open.won);
    await expect(friend.page.getByText(NOTE)).toBeVisible();
    await hand(friend, PHOTO, "drop");
    await expect(friend.heading(en.setup.title)).toBeVisible();
  },
);

test(
  "a code leads to its picture, and the winner answers with a heart in one tap, and with a puzzle",
  { tag: "@app" },
  async ({ player }) => {
    await player.open();
    const challenge = await madeBy(player);
    await player.bridge.device("link", "https://example.org/#challenge/AE");
    await choose(player, challenge, words.choosePicture);
    await player.press(words.play);
    await player.solve();

    await expect(player.page.getByText(en.safety.brief)).toBeVisible();
    const result = await share(player, en.send.heart);
    expect(readFileSync(result, "latin1").slice(0, 6)).toBe("GIF89a");
    await expect(player.page.getByRole("dialog")).toHaveCount(0);
    // A film is a plain photo.
    await choose(player, result, words.sendBack);
    await player.press(words.send);
    await expect(player.heading(words.sendTitle(NAME))).toBeVisible();
    await player.page.getByLabel(words.yourName).fill("Fox");
    const answer = await share(player);

    await player.press(en.close, en.back);
    await expect(player.heading(en.result.title)).toBeVisible();
    await player.press(en.back);
    await choose(player, answer);
    await expect(player.heading(words.from("Fox"))).toBeVisible();
  },
);

test(
  "a win is sent as a gift, or with a score that the winner sees beside theirs",
  { tag: "@app" },
  async ({ player }) => {
    await player.startGame(square(3));
    await player.solve();
    await player.press(words.share);
    await player.page.getByRole("radio", { name: words.asChallenge }).check();
    const withScore = await share(player);
    await player.page.getByRole("radio", { name: en.send.asGift }).check();
    const gift = await share(player);
    await player.press(en.close, en.back);

    const toBeat = player.page.getByText(/^To beat/);
    await choose(player, gift);
    await expect(player.button(words.play)).toBeVisible();
    await expect(toBeat).toHaveCount(0);
    await player.press(en.back);
    await choose(player, withScore);
    await expect(toBeat).toBeVisible();
    await player.press(words.play);
    await player.solve();
    await expect(player.page.getByRole("term")).toHaveText([words.you, words.sender]);
  },
);

test("a win is shared as a film, whose preview waits where motion is reduced", async ({ player }) => {
  const { page } = player;
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.startGame(square(3));
  await player.solve();
  await player.press(words.share);
  const preview = page.getByRole("img", { name: words.resultPreview });
  await expect(preview.locator("canvas")).toHaveJSProperty("width", 480);
  await player.press(words.playFilm);
  await expect(preview).toHaveJSProperty("naturalWidth", 480);
  expect(readFileSync(await share(player), "latin1").slice(0, 6)).toBe("GIF89a");
});

test(
  "a cut-off challenge is named, and can be played as a plain photo",
  { tag: "@app" },
  async ({ player }) => {
    await player.open();
    await choose(player, await squeeze(player.page, await madeBy(player), { side: 960, keptHeight: 0.6 }));
    await expect(player.page.getByRole("alert")).toHaveText(en.faults.challengeCutOff);
    await player.press(words.usePlain, en.setup.start);
    await expect(player.score("moves")).toBeVisible();
    expect(await player.bridge.ownPhotos()).toHaveLength(1);
  },
);

test(
  "a won challenge keeps its note and Keep photo while it is played again",
  { tag: "@app" },
  async ({ player }) => {
    const note = player.page.getByText("Beat that!");
    await player.open();
    await choose(player, WITH_SCORE);
    await player.press(words.play);
    await expect(player.page.getByText(words.line("Mina"))).toBeVisible();
    await expect(player.button(en.album.keep)).toHaveCount(0);
    await player.solve();
    await player.press(en.result.again);
    await expect(player.button(en.game.giveUp)).toBeVisible();
    await expect(note).toBeVisible();
    await player.press(en.album.keep);
    await expect(player.button(en.album.kept)).toBeVisible();

    await player.press(en.back);
    await player.openProgress(en.progress.parts.games);
    await player.press(/^3 × 3/);
    await expect(player.heading(en.result.title)).toBeVisible();
    await expect(note).toBeVisible();
    await expect(player.button(en.album.kept)).toBeVisible();
  },
);

test("twelve go from home in three taps, and one more in Chromium, and the album marks them", async ({
  player,
}) => {
  const { page, bridge } = player;
  await player.open();
  const folder = inRepository("ui/web/thumbnails");
  const photos = readdirSync(folder).map((name) => join(folder, name));
  await bridge.device("pick", photos.slice(0, 12).join("\n"));
  await player.press(en.send.title, en.home.choosePhoto);
  await expect(page.getByRole("img", { name: words.preview })).toBeVisible();
  await player.press(words.share);
  const shares = bridge instanceof Tab ? [10, 2] : [12];
  for (const [index, cards] of shares.entries()) {
    if (index > 0) await player.press(en.send.shareRest(cards));
    await expect.poll(async () => (await bridge.sharedPictures()).length).toBe(cards);
  }
  await player.press(en.close);
  await expect(page.getByText(en.send.sentSome(12))).toBeVisible();
});

test(
  "after Save on a small phone, the screenshot that is advised can be played",
  { tag: "@web" },
  async ({ player }) => {
    const { page } = player;
    await page.setViewportSize({ width: 320, height: 568 });
    await player.open();
    await player.press(en.send.title, "Cat", words.save);
    await expect(page.getByText(words.maybeSaved)).toBeInViewport();
    await player.press(en.send.enlarge);
    await expect(page.getByRole("dialog", { name: en.send.enlarge }).locator("img")).toBeInViewport({
      ratio: 1,
    });
    await settled(player);
    const path = join(newFolder(), "screenshot.png");
    await page.screenshot({ path });
    await player.open();
    await choose(player, path);
    await expect(player.heading(words.from(""))).toBeVisible();
  },
);
