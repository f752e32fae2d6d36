// Figures for the page: Chromium with the CPU slowed 4 times, on the real backend.
// FIGURE in the environment narrows the run to the names that it lists.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, expect } from "@playwright/test";
import { square } from "../support/bridge";
import { CHROMIUM, PHONE } from "../support/chromium";
import { inRepository } from "../support/files";
import { centresAt, countdownEnds, openMatch, pushing, SEATS, TABLET, tilesAt } from "../support/match";
import { movableCells, tap } from "../support/model";
import { Player, type Point } from "../support/player";
import { changeSettings, chosen, settled } from "../support/tour";
import { crowd } from "./crowd";

declare global {
  interface Window {
    frameTimes: number[];
    taskTimes: number[];
  }
}

const SOLVES = 5;
const DRAGS = 60;
const STEPS_PER_DRAG = 20;

function quantile(values: number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)] ?? 0
  );
}

function bundle(): string {
  const page = readFileSync(inRepository("ui/dist/index.html"), "utf8");
  const needed = new Set(page.match(/(?<=assets\/)[\w-]+\.js/g));
  const assets = inRepository("ui/dist/assets");
  const read = (name: string): Buffer => readFileSync(join(assets, name));
  // A set's loop also meets what is added on the way.
  for (const script of needed) {
    for (const [, name] of String(read(script)).matchAll(/(?:from|import)"\.\/([\w.-]+\.js)"/g))
      needed.add(name!);
  }
  const size = (names: string[]): string =>
    `${(names.reduce((sum, name) => sum + gzipSync(read(name)).length, 0) / 1000).toFixed(1)} KB`;
  const all = readdirSync(assets).filter((name) => name.endsWith(".js"));
  return `scripts, gzipped: ${size([...needed])} at a launch, ${size(all)} with every screen and language`;
}

interface Dragged {
  tiles: number[];
  centres: Point[];
}

/** Drags on each 6x6 board with a finger of its own, all at once. */
async function framesWhileDragging(player: Player, boards: Dragged[]): Promise<string> {
  await player.page.evaluate(() => {
    const times: number[] = (window.frameTimes = []);
    const frame = (time: number): number => (times.push(time) < 5000 ? requestAnimationFrame(frame) : 0);
    requestAnimationFrame(frame);
  });
  for (let drag = 0; drag < DRAGS; drag++) {
    const ways = boards.map(({ tiles, centres }) => {
      // The longest line that there is, since that is the most to draw.
      const pushes = (cell: number): number => tap([...tiles], 6, cell);
      const cell = movableCells(tiles, 6).sort((a, b) => pushes(b) - pushes(a))[drag % 2]!;
      return pushing(centres, cell, tiles.indexOf(0), tap(tiles, 6, cell));
    });
    for (let step = 0; step <= STEPS_PER_DRAG; step++) {
      await player.touchAll(ways.map((way) => way(step / STEPS_PER_DRAG)));
    }
    for (const finger of ways.keys()) await player.lift(finger);
  }
  const times = await player.page.evaluate(() => window.frameTimes);
  expect(await player.tiles()).toEqual(boards.flatMap(({ tiles }) => tiles));
  const frames = times.slice(1).map((time, index) => time - times[index]!);
  const share = (100 * frames.filter((frame) => frame <= 17).length) / frames.length;
  return `${share.toFixed(2)}% of ${frames.length} frames within 17 ms, worst ${Math.max(...frames).toFixed(0)} ms`;
}

async function dragging(player: Player): Promise<string> {
  const { tiles } = await player.startGame(square(6));
  await player.par();
  await settled(player);
  return `6x6 drags: ${await framesWhileDragging(player, [{ tiles, centres: await player.centres() }])}`;
}

async function draggingTogether(player: Player): Promise<string> {
  await player.page.setViewportSize(TABLET);
  await openMatch(player, square(6), true);
  await player.press("Continue");
  await countdownEnds(player);
  await settled(player);
  const boards = SEATS.map(async (seat) => ({
    tiles: await tilesAt(player, seat),
    centres: await centresAt(player, seat),
  }));
  const frames = await framesWhileDragging(player, await Promise.all(boards));
  await player.page.setViewportSize(PHONE.viewport);
  return `two 6x6 drags at once: ${frames}`;
}

/** From the click to the frame that shows the mark. */
async function hints(player: Player, side: number): Promise<string> {
  await changeSettings(player, { hints: "shortest" });
  const { tiles } = await player.startGame(square(side));
  await player.par();
  const times = [];
  for (let turn = 0; turn < 10; turn++) {
    await settled(player);
    times.push(
      await player.button("Hint").evaluate(async (button: HTMLElement) => {
        const start = performance.now();
        button.click();
        while (!document.querySelector(".arrow")) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      }),
    );
    const cell = movableCells(tiles, side)[turn % 3]!;
    await player.tapCells([cell]);
    tap(tiles, side, cell);
  }
  return `${side}x${side} hint: median ${quantile(times, 0.5).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;
}

/** The main thread's tasks over 50 ms, from the tap that gives up until the solution shows, on a fresh page. */
async function longTasks(player: Player): Promise<number[]> {
  await player.startGame(square(6));
  await player.par();
  await player.press("Give up");
  await settled(player);
  const box = (await player.button("Show solution").boundingBox())!;
  await player.page.evaluate(() => {
    const times: number[] = (window.taskTimes = []);
    const observer = new PerformanceObserver((list) =>
      times.push(...list.getEntries().map((task) => task.duration)),
    );
    observer.observe({ type: "longtask" });
  });
  // Waits outside the page, so that the page's tasks are its own.
  const solved = player.page.waitForResponse("**/invoke/walkthrough");
  await player.page.touchscreen.tap(box.x + 20, box.y + 20);
  await solved;
  await settled(player);
  const tasks = await player.page.evaluate(() => window.taskTimes);
  await expect(player.page.locator("[data-step]")).toBeVisible();
  return tasks;
}

async function solving(player: Player): Promise<string> {
  const tasks = [];
  for (let solve = 0; solve < SOLVES; solve++) tasks.push(...(await longTasks(player)));
  return `${SOLVES} 6x6 solves: ${tasks.length} main-thread tasks over 50 ms ${tasks.map((task) => `(${task} ms)`).join(" ")}`;
}

async function crowdedHome(player: Player): Promise<string> {
  const { bridge } = player;
  await player.startGame(square(3));
  await player.press("Back");
  await expect(player.heading("Pictures")).toBeVisible();
  await crowd(bridge, 500);
  await bridge.kill();
  execFileSync("sqlite3", [
    join(bridge.folder, "photoslide.db"),
    `INSERT INTO wins (player, size, moves, elapsed_ms, assisted, won_at)
     SELECT players.id, (3 + value % 8) || 'x' || (3 + value % 8), value, value, 0, 0 FROM players, generate_series(1, 10000)`,
  ]);
  await player.relaunch();
  await settled(player);
  const timeTo = (button: string, selector: string): Promise<number> =>
    player.button(button).evaluate(async (button: HTMLElement, wanted) => {
      const start = performance.now();
      button.click();
      while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
      return Math.round(performance.now() - start);
    }, selector);
  const [progress, home] = [await timeTo("Progress", "main section"), await timeTo("Back", ".pictures img")];
  await expect(player.button("Photo 500")).toBeVisible();
  return `500 photos and 10,000 results: home in ${home} ms, Progress in ${progress} ms`;
}

const browser = await chromium.launch(CHROMIUM);
const player = await Player.of(await browser.newPage(PHONE));
await player.cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
const figures = chosen("FIGURE", ["script", "drags", "two-drags", "hints", "solves", "home"]);
if (figures.includes("script")) console.log(bundle());
if (figures.includes("drags")) console.log(await dragging(player));
if (figures.includes("two-drags")) console.log(await draggingTogether(player));
if (figures.includes("hints")) for (const side of [4, 6, 10]) console.log(await hints(player, side));
if (figures.includes("solves")) console.log(await solving(player));
if (figures.includes("home")) console.log(await crowdedHome(player));
await player.bridge.kill();
await browser.close();
