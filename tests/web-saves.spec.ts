// What an earlier release stored in a browser. Its games' ids are the only thing that may change.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Day, Ended, Home, Launch, LevelRecord, Snapshot } from "../ui/src/backend/types";
import { inRepository } from "./support/files";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { beforeWorker } from "./support/worker";

const FIXTURE = inRepository("tests/fixtures/version-2-browser");

/** As that release answered. */
interface Answers {
  open: Snapshot;
  home: { album: object[]; library: string[]; unfinished: { elapsedMs: number }[] };
  history: { games: Ended[] };
  records: { size: object; levels: LevelRecord[] }[];
  days: Day[];
}

const before = JSON.parse(readFileSync(`${FIXTURE}.json`, "utf8")) as Answers;

function without(value: object, ...keys: string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(value).filter(([key]) => !keys.includes(key)));
}

/** Fills the site's private file system, from a page of the same origin that starts no core. */
async function restore({ page, bridge }: Player): Promise<void> {
  const files = readdirSync(FIXTURE).map(
    (name) => [name, readFileSync(join(FIXTURE, name), "base64")] as const,
  );
  await page.goto(new URL("/games/empty", bridge.url).href);
  const site = `photoslide${encodeURIComponent(new URL(bridge.url).pathname)}`;
  await page.evaluate(
    async ([site, files]) => {
      const root = await navigator.storage.getDirectory();
      const folder = await root.getDirectoryHandle(site, { create: true });
      const pool = await folder.getDirectoryHandle(".opaque", { create: true });
      for (const [name, base64] of files) {
        const writer = await (await pool.getFileHandle(name, { create: true })).createWritable();
        await writer.write(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
        await writer.close();
      }
    },
    [site, files] as const,
  );
}

async function expectWhole(player: Player): Promise<void> {
  const { page, bridge } = player;
  // Hidden, so that no clock runs on from what was saved.
  await page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
  await player.open();
  await expect.poll(() => player.drawnTiles()).toEqual(before.open.tiles);
  await expect(page.locator(".tile img").first()).not.toHaveJSProperty("naturalWidth", 0);
  expect((await bridge.invoke<Launch>("launch")).notices).toEqual([]);
  await expect(page.getByRole("alert")).toHaveCount(0);

  expect(await player.shownGame()).toMatchObject(without(before.open, "id", "race", "par", "standing"));
  const home = await bridge.invoke<Home>("home");
  expect(home).toMatchObject({
    album: before.home.album,
    unfinished: before.home.unfinished.map((game) => without(game, "id", "begun", "elapsedMs")),
  });
  const clocks = home.unfinished.map(async ({ id }) => (await bridge.snapshot(id)).standing.elapsedMs);
  expect(await Promise.all(clocks)).toEqual(before.home.unfinished.map(({ elapsedMs }) => elapsedMs));
  expect(await bridge.ownPhotos()).toEqual(before.home.library);
  expect(await bridge.invoke("history", { before: null })).toMatchObject({
    games: before.history.games.map((game) => without(game, "id")),
  });
  expect(await bridge.invoke("records")).toEqual(
    before.records.flatMap(({ size, levels }) => levels.map((record) => ({ ...record, size }))),
  );
  const days = await bridge.invoke<Day[]>("calendar", { month: "2026-12" });
  expect(days.filter(({ status }) => status)).toEqual(before.days.map((day) => without(day, "game")));
}

test.beforeEach(async ({ player }) => {
  await player.page.route("**/games/empty", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await restore(player);
});

test("what version 2 saved opens whole", ({ player }) => expectWhole(player));

test("it opens whole after the page was killed in the middle of its first opening", async ({ player }) => {
  const { page } = player;
  // The core's worker stops dead at a chosen write, having made only those before it.
  const stopAt = (write: number): string => `
    let writes = 0;
    const { write } = FileSystemSyncAccessHandle.prototype;
    FileSystemSyncAccessHandle.prototype.write = function (bytes, place) {
      const isPage = place.at >= 4096;
      if (isPage && ++writes === ${write}) for (console.log("stopped"); ; );
      return write.call(this, bytes, place);
    }`;
  for (const write of [2, 12, 30]) {
    await beforeWorker(page, "core", stopAt(write));
    const stopped = page.waitForEvent("console", (message) => message.text() === "stopped");
    await player.open();
    await stopped;
    await expect(page.locator("[data-game]")).toHaveCount(0);
    await player.bridge.kill();
    await page.unrouteAll();
  }
  await expectWhole(player);
});
