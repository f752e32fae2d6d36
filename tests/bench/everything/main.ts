// Times every command and every screen, in the app and in the browser, with 12 photos and with 3,000.
// CASE in the environment narrows the run to the names that it lists.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import type { BackupContents, Live } from "../../../ui/src/backend/types";
import { Bridge } from "../../support/bridge";
import { CHROMIUM, PHONE } from "../../support/chromium";
import { currentPlayer } from "../../support/family";
import { inRepository, newFolder } from "../../support/files";
import { Player } from "../../support/player";
import { useRelay, withRelay } from "../../support/relay";
import { chosen } from "../../support/tour";
import { crowd } from "../crowd";
import { stepsOf } from "./commands";
import { drawPhoto, SEED } from "./inputs";
import { walkScreens } from "./screens";
import { Visit, type Name } from "./visit";

const CASES = chosen("CASE", ["app-12", "app-3000", "browser-12", "browser-3000"]);
const FULL_SIZE_PHOTOS = 12;
const PATIENCE_MS = 20_000;

function commandNames(): string[] {
  return readFileSync(inRepository("ui/src/backend/types.ts"), "utf8").match(/\w+(?=: \{ args:)/g) ?? [];
}

function screenNames(): string[] {
  const tables = ["screens", "nearScreens"].map((file) =>
    readFileSync(inRepository(`ui/src/app/${file}.ts`), "utf8"),
  );
  return tables.join().match(/(?<=^ {2})\w+(?=: (\w+Screen,|\(\) => import))|(?<=\{ default as )\w+/gm) ?? [];
}

/** A backup of an album of `count` photos, since that is the one way into both the app and the browser. */
async function albumOf(count: number, photos: string[]): Promise<string> {
  const [bridge, path] = [await new Bridge().start(), join(newFolder(), "album.zip")];
  await crowd(bridge, count - photos.length);
  await bridge.device("pick", photos.join("\n"));
  await bridge.invoke("pick_photos");
  const isOver = async (): Promise<unknown> =>
    (await bridge.invoke<Live>("watch", { seen: 2 ** 32 - 1 })).adding?.isOver;
  await expect.poll(isOver, { timeout: 120_000 }).toBe(true);
  await bridge.device("pick", path);
  await bridge.invoke("make_backup", { date: "2027-01-01" });
  await bridge.kill();
  return path;
}

async function restore({ bridge }: Player, backup: string): Promise<void> {
  const player = await currentPlayer(bridge);
  await bridge.device("pick", backup);
  const { people } = await bridge.invoke<BackupContents>("open_backup");
  const answers = people.map(({ id }) => ({ person: id, is: { kind: "player", player } }));
  await bridge.invoke("restore_backup", { answers });
}

/** One failure does not cost the other figures. */
async function attempt(what: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const [cause, ...trace] = String(error instanceof Error ? error.stack : error).split("\n");
    console.error(`${what}: ${cause}`, trace.findLast((line) => /(screens|commands)\.ts/.test(line)) ?? "");
    process.exitCode = 1;
  }
}

async function measure(name: string, album: string, relay: string): Promise<Map<string, number>> {
  const page = await browser.newPage(PHONE);
  page.setDefaultTimeout(PATIENCE_MS);
  const player = await (name.startsWith("app") ? Player.of(page) : Player.inBrowser(page));
  const friend = await new Bridge().start();
  await useRelay(friend, relay);
  const visit = await Visit.of(player, friend, relay);
  await restore(player, album);
  await useRelay(player.bridge, relay);
  await attempt(`${name}: the screens`, () => walkScreens(visit));
  for (const [command, step] of Object.entries(stepsOf(visit, photos[0]!)))
    await attempt(`${name}: ${command}`, () => step((args) => visit.time(command as Name, args) as never));
  await Promise.all([player.bridge.kill(), friend.kill()]);
  await page.close();
  return visit.times;
}

const browser = await chromium.launch(CHROMIUM);
const easel = await browser.newPage();
const photos: string[] = [];
while (photos.length <= FULL_SIZE_PHOTOS) photos.push(await drawPhoto(easel, `photo-${photos.length}`));
await easel.close();

const albums: Record<string, string> = {};
const columns: Map<string, number>[] = [];
for (const name of CASES) {
  const count = name.split("-")[1]!;
  const album = (albums[count] ??= await albumOf(Number(count), photos.slice(1)));
  columns.push(await withRelay((relay) => measure(name, album, relay)));
}
await browser.close();

// Whatever the game has gained since these walks were written shows as not reached, and fails the run.
const rows = [...screenNames().map((name) => `screen ${name}`), ...commandNames()];
const figuresOf = (row: string): number[] => columns.map((times) => times.get(row) ?? Infinity);
const line = (row: string, cells: string[]): string =>
  row.padEnd(24) + cells.map((cell) => cell.padStart(14)).join("");
console.log(line(`ms, SEED=${SEED}`, CASES));
for (const row of rows.sort((a, b) => Math.max(...figuresOf(b)) - Math.max(...figuresOf(a)))) {
  console.log(
    line(
      row,
      figuresOf(row).map((figure) => (figure === Infinity ? "not reached" : figure.toFixed(0))),
    ),
  );
  if (figuresOf(row).includes(Infinity)) process.exitCode = 1;
}
