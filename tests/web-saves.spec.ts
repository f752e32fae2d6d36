// What an earlier release stored in a browser. Its games' ids are the only thing that may change.

import type { Day, Ended, Home, Launch, LevelRecord, Snapshot } from "../ui/src/backend/types";
import { inRepository } from "./support/files";
import { expect, test } from "./support/fixtures";
import { answersOf, laySaves, pictureFiles, rawFiles } from "./support/opfs";
import type { Player } from "./support/player";
import { killWhileOpening } from "./support/worker";

const FIXTURE = inRepository("tests/fixtures/version-2-browser");

/** As that release answered. */
interface Answers {
  open: Snapshot;
  home: { album: object[]; library: string[]; unfinished: { elapsedMs: number }[] };
  history: { games: Ended[] };
  records: { size: object; levels: LevelRecord[] }[];
  days: Day[];
}

const before = answersOf(FIXTURE) as Answers;

function without(value: object, ...keys: string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(value).filter(([key]) => !keys.includes(key)));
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
  expect(days.filter(({ status }) => status)).toEqual(
    before.days.map((day) => ({ ...without(day, "game"), hasGame: true })),
  );
}

test.beforeEach(({ player }) => laySaves(player, FIXTURE));

test("what version 2 saved opens whole", ({ player }) => expectWhole(player));

test("it opens whole after the page was killed in the middle of its first opening", async ({ player }) => {
  await killWhileOpening(player, [2, 12, 30]);
  await expectWhole(player);
});

test("its pictures move to files, and a deleted challenge's picture, name and note are nowhere", async ({
  player,
}) => {
  const { page, bridge } = player;
  await player.open();
  await expect.poll(() => pictureFiles(page).catch(() => [])).toHaveLength(5);
  const sent = [...(await rawFiles(page))].filter(([path]) => path.includes("/pictures/s"));
  const traces = [...sent.map(([, jpeg]) => jpeg.subarray(-200, -168)), "Otter", "Note 4", "Note 5"];
  const found = async (): Promise<number> => {
    const everything = Buffer.concat([...(await rawFiles(page)).values()]);
    return traces.filter((trace) => everything.includes(trace)).length;
  };
  await expect(async () => expect(await found()).toBe(5)).toPass();

  const { games } = await bridge.invoke<{ games: Ended[] }>("history", { before: null });
  const { unfinished } = await bridge.invoke<Home>("home");
  for (const { id, mode } of [...games, ...unfinished]) {
    if (["challenge", "gift"].includes(mode.kind)) await bridge.invoke("delete_game", { game: id });
  }
  await expect(async () => expect(await found()).toBe(0)).toPass({ timeout: 30_000 });
});

for (const [part, page] of [
  ["list of pictures", 3],
  ["pictures", 6],
] as const) {
  test(`damage to the ${part} in its one file costs one photo at most`, async ({ player }) => {
    const isPictures = (bytes: Buffer): boolean => bytes.subarray(0, 14).toString() === "pictures-1.db\0";
    await laySaves(player, FIXTURE, (bytes) => {
      if (!isPictures(bytes)) return bytes;
      const at = 4096 + page * bytes.readUInt16BE(4096 + 16);
      return bytes.fill(0x55, at, at + 16);
    });
    await player.open();
    const saved = async (): Promise<number> => (await pictureFiles(player.page).catch(() => [])).length;
    await expect.poll(saved).toBeGreaterThanOrEqual(4);
    expect((await player.bridge.ownPhotos()).length).toBeGreaterThanOrEqual(2);
  });
}
