// A phone's browser sleeps, closes files, runs out of space and forgets.

import { chromium } from "@playwright/test";
import type { GameId } from "../ui/src/backend/types";
import { square } from "./support/bridge";
import { CHROMIUM, PHONE } from "./support/chromium";
import { newFolder, newPhoto, PHOTO, tapsToSolve } from "./support/files";
import { expect, test } from "./support/fixtures";
import { folderOf, leaveForEmptyPage, pictureFiles, rawFiles, writeRaw } from "./support/opfs";
import { Player } from "./support/player";
import { beforeWorker } from "./support/worker";

/** Makes two slides, and returns the board once they are saved. */
async function slideTwice(player: Player, game: GameId): Promise<number[]> {
  await expect(player.score("moves")).toBeVisible();
  const tiles = await player.tiles();
  const taps = tapsToSolve(tiles, 4).slice(0, 2);
  await player.tapCells(taps);
  await expect.poll(async () => (await player.tiles()).indexOf(0)).toBe(taps[1]);
  const after = await player.tiles();
  await expect.poll(async () => (await player.bridge.snapshot(game)).tiles).toEqual(after);
  return after;
}

/** Lets the page see the worker's open files, and close them as Safari does. */
const WATCH_FILES = `
  const open = new Set();
  const { createSyncAccessHandle } = FileSystemFileHandle.prototype;
  FileSystemFileHandle.prototype.createSyncAccessHandle = async function () {
    const file = await createSyncAccessHandle.call(this);
    const { close } = file;
    file.close = () => (open.delete(file), close.call(file));
    return open.add(file), file;
  };
  const channel = new BroadcastChannel("files");
  channel.onmessage = ({ data }) => {
    if (data === "close") open.forEach((file) => file.close());
    channel.postMessage(open.size);
  }`;

const askWorker = ({ page }: Player, order: "count" | "close"): Promise<number> =>
  page.evaluate((order) => {
    const channel = new BroadcastChannel("files");
    channel.postMessage(order);
    return new Promise((done) => (channel.onmessage = ({ data }) => done(data as number)));
  }, order);

/** The page runs no script until this is undone, as when a phone has frozen it. */
async function freeze({ cdp }: Player): Promise<() => Promise<unknown>> {
  await cdp.send("Debugger.enable");
  const paused = new Promise((done) => cdp.once("Debugger.paused", done));
  void cdp.send("Runtime.evaluate", { expression: "debugger" }).catch(() => undefined);
  await paused;
  return () => cdp.send("Debugger.disable");
}

async function setQuota({ cdp, bridge }: Player, spare: number): Promise<void> {
  const { origin } = new URL(bridge.url);
  const { usage } = await cdp.send("Storage.getUsageAndQuota", { origin });
  await cdp.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: usage + spare });
}

for (const warning of ["hidden", "frozen at once"]) {
  test(`a tab that was ${warning} gives way to a new one, and takes the game back`, async ({
    player,
    context,
  }) => {
    await beforeWorker(player.page, "core", WATCH_FILES);
    const { id } = await player.startGame(square(4));
    const tiles = await slideTwice(player, id);
    if (warning === "hidden") {
      await player.setHidden(true);
      await expect.poll(() => askWorker(player, "count")).toBe(0);
    } else {
      await player.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("freeze"));
      });
    }
    const thaw = await freeze(player);

    const second = await Player.inBrowser(await context.newPage());
    await second.open();
    await expect.poll(() => second.tiles()).toEqual(tiles);
    const later = await slideTwice(second, id);
    await second.setHidden(true);

    await thaw();
    await player.page.bringToFront();
    await player.setHidden(false).catch(() => undefined);
    await expect(async () => expect(await player.tiles()).toEqual(later)).toPass();
    await expect(player.page.getByRole("alert")).toHaveCount(0);
  });
}

test("files that were let go or closed under the page are opened again, and no slide is lost", async ({
  player,
}) => {
  await beforeWorker(player.page, "core", WATCH_FILES);
  const { id } = await player.startGame(square(4));
  await player.setHidden(true);
  await expect.poll(() => askWorker(player, "count")).toBe(0);
  await player.setHidden(false);
  await slideTwice(player, id);
  expect(await askWorker(player, "close")).toBe(0);
  const tiles = await slideTwice(player, id);
  await expect(player.page.getByRole("alert")).toHaveCount(0);
  await player.open();
  await expect.poll(() => player.tiles()).toEqual(tiles);
  expect(await player.shownGame()).toMatchObject({ played: 4 });
});

test("a returning player is never shown an empty home, with no space or after an error", async ({
  player,
}) => {
  const { page } = player;
  const { id } = await player.bridge.importPhoto(PHOTO, square(4));
  await player.openOn(id);
  const tiles = await slideTwice(player, id);
  const failing = (times: number): string => `
    let failures = ${times};
    const getDirectory = navigator.storage.getDirectory.bind(navigator.storage);
    navigator.storage.getDirectory = () =>
      failures-- > 0 ? Promise.reject(new DOMException("", "UnknownError")) : getDirectory()`;

  await beforeWorker(page, "core", failing(Infinity));
  await player.open();
  await expect(player.button("Try again")).toBeVisible();
  await beforeWorker(page, "core", failing(1));
  await player.press("Try again");
  await expect(async () => expect(await player.tiles()).toEqual(tiles)).toPass();

  await leaveForEmptyPage(player);
  await setQuota(player, -1);
  await player.open();
  await expect.poll(() => player.drawnTiles()).toEqual(tiles);
});

// A private context counts space more kindly than a profile on disk.
test("with no space left, a photo can be deleted, which makes space for slides, and so can everything", async () => {
  const options = { ...CHROMIUM, ...PHONE, serviceWorkers: "block" } as const;
  await using context = await chromium.launchPersistentContext(newFolder(), options);
  const player = await Player.inBrowser(await context.newPage());
  const { page, bridge } = player;
  const { picture } = await bridge.importPhoto(PHOTO, square(3));
  const { id } = await bridge.startGame(square(4));
  await expect.poll(() => pictureFiles(page).catch(() => [])).toEqual([picture]);
  await bridge.show([id], false);
  const fill = async (): Promise<void> => {
    await player.setHidden(true);
    await leaveForEmptyPage(player);
    await setQuota(player, 0);
    await player.open();
    await expect(player.score("moves")).toBeVisible();
    await expect(async () => {
      await player.tapCells(tapsToSolve(await player.tiles(), 4).slice(0, 1));
      await expect(page.getByRole("alert")).toContainText("storage is full", { timeout: 1000 });
    }).toPass();
  };

  await fill();
  await player.press("Back", "Photo 1", "Delete this photo", "Delete");
  await expect(player.heading("Pictures")).toBeVisible();
  expect(await bridge.ownPhotos()).toEqual([]);
  await player.press(/^Continue/);
  await slideTwice(player, id);
  await expect(page.getByRole("alert")).toHaveCount(0);

  // With the reserve spent, not even new saves fit.
  await fill();
  await bridge.invoke("delete_everything");
  await leaveForEmptyPage(player);
  await setQuota(player, 1e9);
  await player.open();
  expect(await bridge.invoke("home")).toMatchObject({ unfinished: [] });

  await bridge.show([(await bridge.startGame(square(4))).id], false);
  await fill();
  await bridge.invoke("delete_everything");
  expect(await bridge.invoke("home")).toMatchObject({ unfinished: [] });
});

test("deleting everything is finished at the next visit if it was cut short", async ({ player }) => {
  const { page, bridge } = player;
  await bridge.importPhoto(PHOTO, square(3));
  await expect.poll(() => pictureFiles(page).catch(() => [])).toHaveLength(1);
  const stalling =
    "FileSystemDirectoryHandle.prototype.values = () => ({ async *[Symbol.asyncIterator]() { await new Promise(() => {}); } })";
  await page
    .workers()
    .find((worker) => worker.url().includes("core"))!
    .evaluate(stalling);
  bridge.invoke("delete_everything").catch(() => undefined);
  const marker = `${folderOf(player)}/deleting`;
  await expect(async () => expect([...(await rawFiles(page)).keys()]).toContain(marker)).toPass();
  await leaveForEmptyPage(player);
  await player.open();
  await expect(player.heading("Pictures")).toBeVisible();
  expect([await bridge.ownPhotos(), await pictureFiles(page)]).toEqual([[], []]);
  expect([...(await rawFiles(page)).keys()]).not.toContain(marker);
});

test("saves with a ruined header are mended, and the player is told what is left", async ({ player }) => {
  const { page, bridge } = player;
  const { id, picture } = await bridge.importPhoto(PHOTO, square(4));
  await player.openOn(id);
  const tiles = await slideTwice(player, id);
  await player.setHidden(true);
  const files = [...(await rawFiles(await leaveForEmptyPage(player)))];
  for (const [path, bytes] of files) {
    // The pool's own header takes the first 4096 bytes.
    if (bytes.subarray(0, 16).toString() === "photoslide-1.db\0")
      await writeRaw(page, path, bytes.fill(0x55, 4096, 4096 + 16));
  }
  await player.open();
  await expect(page.getByRole("alert")).toContainText("has been mended. No game was lost.");
  expect(await bridge.snapshot(id)).toMatchObject({ tiles, pictureMissing: false });
  expect(await bridge.ownPhotos()).toEqual([picture]);
});

test("damage costs one photo at most, and a deleted photo leaves no scrap", async ({ player }) => {
  const { page, bridge } = player;
  const games = [];
  for (let count = 0; count < 3; count += 1) games.push(await bridge.importPhoto(newPhoto(), square(3)));
  const [damaged, deleted, sound] = games;
  await expect.poll(() => pictureFiles(page).catch(() => [])).toHaveLength(3);
  const pathOf = (picture: string): string => `${folderOf(player)}/pictures/${picture}.jpg`;
  const jpeg = (await rawFiles(page)).get(pathOf(deleted!.picture))!;
  await bridge.invoke("delete_pictures", { pictures: [deleted!.picture] });

  const files = await rawFiles(await leaveForEmptyPage(player));
  const everything = Buffer.concat([...files.values()]);
  // The first kilobyte holds tables that every JPEG of ours has.
  for (let at = 1024; at < jpeg.length - 32; at += 64)
    expect(everything.includes(jpeg.subarray(at, at + 32))).toBe(false);

  await writeRaw(page, pathOf(damaged!.picture), files.get(pathOf(damaged!.picture))!.fill(0x55, 0, 16));
  await player.open();
  await expect(player.button("Photo 2")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await bridge.snapshot(damaged!.id)).toMatchObject({ pictureMissing: true });
  expect(await bridge.snapshot(sound!.id)).toMatchObject({ pictureMissing: false });
});

test("lasting storage is asked for at the first win, and a refusal is explained once", async ({ player }) => {
  const { page } = player;
  await page.addInitScript(() => {
    navigator.storage.persisted = () => Promise.resolve(false);
    navigator.storage.persist = () =>
      Promise.resolve(!(localStorage.asked = Number(localStorage.asked ?? 0) + 1));
  });
  const offer = player.button(/may clear your games/);
  await player.open();
  await player.press(/^Play Step/);
  await expect(page.locator("[data-board]")).toBeVisible();
  expect(await page.evaluate("localStorage.asked")).toBeUndefined();
  await player.solve();
  await expect(player.heading("Solved!")).toBeVisible();
  await player.press("Back", /may clear your games/);
  await expect(page.getByText("Add to Home Screen")).toBeVisible();

  await player.press("Back", /^Play Step/);
  await player.solve();
  await expect(player.heading("Solved!")).toBeVisible();
  await player.press("Back");
  await expect(player.heading("Pictures")).toBeVisible();
  await expect(offer).toHaveCount(0);
  expect(await page.evaluate("localStorage.asked")).toBe("1");
});
