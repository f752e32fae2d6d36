// Usage: tsx tests/bench/web.ts COMMAND_LINE [PART]... Prints the browser version's figures in headless
// Chromium, beside those of the native command line and backend on one core.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import type { GameId, Live, Snapshot, Walkthrough } from "../../ui/src/backend/types";
import { en } from "../../ui/src/text/en";
import { Bridge, setupOf, square } from "../support/bridge";
import { CHROMIUM, PHONE } from "../support/chromium";
import { inRepository, newFolder } from "../support/files";
import { linkFrom } from "../support/gifts";
import { Player } from "../support/player";
import { useRelay, withRelay } from "../support/relay";
import { BUILT_SITE, keptFiles, keptWhole } from "../support/site";
import { SlowHost } from "./slow-host";

const BOARDS = 8;
const RUNS = 5;
const [commandLine = "", ...chosen] = process.argv.slice(2);
const browser = await chromium.launch(CHROMIUM);

const native = (...args: string[]): string =>
  execFileSync("taskset", ["--cpu-list", "0", commandLine, ...args], { encoding: "utf8" });
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

async function newPlayer(serviceWorkers: "allow" | "block" = "block"): Promise<Player> {
  return Player.inBrowser(await browser.newPage({ ...PHONE, serviceWorkers }));
}

async function medianMs(work: () => unknown, prepare?: () => Promise<unknown>): Promise<number> {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await prepare?.();
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.round(times.sort((a, b) => a - b)[RUNS >> 1]!);
}

/** A built-in picture, enlarged and given a sensor's noise so that it costs a photo's time to decode. */
async function samplePhoto(width: number, height: number): Promise<string> {
  const page = await browser.newPage();
  const picture = readFileSync(inRepository("src-tauri/pictures/reef.jpg"), "base64");
  const url = await page.evaluate(
    async ({ picture, width, height }) => {
      const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${picture}` });
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d")!;
      context.drawImage(image, 0, 0, width, height);
      const pixels = context.getImageData(0, 0, width, height);
      for (let at = 0, seed = 1; at < pixels.data.length; at += 4) {
        const noise = (seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >> 28;
        for (let channel = 0; channel < 3; channel++) pixels.data[at + channel]! += noise;
      }
      context.putImageData(pixels, 0, 0);
      return canvas.toDataURL("image/jpeg", 0.9);
    },
    { picture, width, height },
  );
  await page.close();
  const path = join(newFolder(), "photo.jpg");
  writeFileSync(path, url.split(",")[1]!, "base64");
  return path;
}

async function solveInBrowser({ bridge }: Player, game: GameId): Promise<number> {
  await bridge.invoke("give_up", { game });
  return (await bridge.invoke<Walkthrough>("walkthrough", { game, method: "short" })).moves;
}

/** Opens `link` with an empty cache at 1.6 Mbit/s. `report` prints the time and the bytes so far. */
async function firstVisit(
  link: string,
  visit: (player: Player, report: (what: string) => Promise<void>) => Promise<void>,
): Promise<void> {
  const host = new SlowHost(BUILT_SITE);
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "allow" });
  const player = await Player.inBrowser(page, { url: await host.start() });
  await page.goto(player.bridge.url + link, { waitUntil: "commit" });
  await visit(player, async (what) => {
    const total = [...host.sent.values()].reduce((sum, bytes) => sum + bytes, 0);
    console.log(
      `${what}: ${((await page.evaluate(() => performance.now())) / 1000).toFixed(1)} s, ${megabytes(total)}`,
    );
  });
  await page.close();
  host.stop();
}

const picturesShown = ({ page }: Player): Promise<unknown> =>
  page.waitForFunction(() =>
    [...document.images].some((image) => image.src.startsWith("blob:") && image.naturalWidth > 0),
  );

async function boardShown({ page }: Player): Promise<void> {
  await page.waitForFunction(() => document.querySelector("[data-board]"));
}

/** Gives the host, and the invitation. */
async function hostRoom(relay: string): Promise<[Bridge, string]> {
  const host = await new Bridge().start();
  await useRelay(host, relay);
  await host.invoke("host_room", { setup: setupOf(square(4)), name: "Fox", overInternet: true });
  return [host, (await host.invoke<Live>("watch", { seen: 0 })).room!.invitation!];
}

async function joinRoom(player: Player): Promise<void> {
  await player.page.getByLabel("Your name").fill("Otter");
  await player.button("Play here").tap();
  await picturesShown(player);
}

const PARTS: Record<string, () => Promise<void>> = {
  download: () =>
    firstVisit("", async (player, report) => {
      await player.press("Harbour");
      await player.button("Start").waitFor();
      await report("at 1.6 Mbit/s, home is drawn and has answered a tap");
      await player.press("Start");
      await boardShown(player);
      await report("a first board takes a slide");
      await player.solve();
      await player.heading("Solved!").waitFor();
      await report("  it is won");
      await expect
        .poll(() => keptFiles(player.page), { timeout: 60_000, intervals: [50] })
        .toContain(player.bridge.url);
      await report("  it opens offline");
    }),

  // The second photo's tiles look alike, so its board also waits for the face model.
  async gift() {
    for (const [photo, size] of [
      ["reef", "4"],
      ["aurora", "8"],
    ] as const) {
      const card = join(newFolder(), "card.jpg");
      native(
        "challenge",
        "make",
        inRepository(`src-tauri/pictures/${photo}.jpg`),
        "--size",
        size,
        "--from",
        "Gran",
        "--out",
        card,
      );
      await firstVisit(linkFrom("Gran"), async (player, report) => {
        await player.bridge.device("pick", card);
        await player.press(en.challenge.choosePicture, en.home.play);
        await boardShown(player);
        await report(`a gift's link to its ${size}x${size} board`);
      });
    }
  },

  invitation: () =>
    withRelay(async (relay) => {
      const [host, link] = await hostRoom(relay);
      await firstVisit(link.replace("photoslide://", "#"), async (player, report) => {
        await joinRoom(player);
        await report("an invitation to the lobby with its photo");
      });
      await host.kill();
    }),

  async solutions() {
    for (const side of [4, 5, 6]) {
      const player = await newPlayer();
      let [inBrowser, natively] = [0, 0];
      for (let seed = 1; seed <= BOARDS; seed++) {
        const board = native("shuffle", "--size", String(side), "--seed", String(seed)).trim();
        const start = { picture: "harbour", crop: setupOf(square(side)).crop, board };
        const { id } = await player.bridge.invoke<Snapshot>("start_board", start);
        // As the page does when a game opens.
        await player.bridge.invoke("par", { game: id });
        inBrowser += await solveInBrowser(player, id);
        natively += (JSON.parse(native("solve", "--json", "--threads", "1", board)) as { moves: number })
          .moves;
      }
      const ratio = (inBrowser / natively).toFixed(3);
      console.log(`${BOARDS} solutions in 1 s at ${side}x${side}: ${inBrowser} moves, ${ratio} x native`);
      await player.page.close();
    }
  },

  async par() {
    const [player, app] = [await newPlayer(), await new Bridge().start()];
    const dates = Array.from({ length: 14 }, (_, day) => `2026-03-${day + 10}`);
    const daily = async (bridge: Bridge, date: string): Promise<string> => {
      const { id, tiles } = await bridge.invoke<Snapshot>("start_daily", { date });
      return `${tiles.join()} ${await bridge.invoke<number>("par", { game: id })}`;
    };
    let same = 0;
    for (const date of dates) same += Number((await daily(player.bridge, date)) === (await daily(app, date)));
    console.log(`daily boards with the native shuffle and par: ${same} of ${dates.length}`);
    await Promise.all([app.kill(), player.page.close()]);
  },

  async photo() {
    const photo = await samplePhoto(4000, 3000);
    const [player, app] = [await newPlayer(), await new Bridge().start()];
    execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", "0", String(app.process.pid)]);
    // The core keeps the last board that it cut, so another comes between the runs.
    const toBoard = (bridge: Bridge): Promise<number> =>
      medianMs(
        () => bridge.importPhoto(photo, square(4)),
        () => bridge.startGame(square(3)),
      );
    const [inBrowser, natively] = [await toBoard(player.bridge), await toBoard(app)];
    const sliced = await medianMs(() => native("slice", photo, "--size", "4", "--out", newFolder()));
    console.log(`12 MP JPEG (${megabytes(readFileSync(photo).length)}) to board: ${inBrowser} ms`);
    console.log(`  the same commands, natively: ${natively} ms, so ${(inBrowser / natively).toFixed(2)} x`);
    console.log(`  photoslide slice, which keeps no photo: ${sliced} ms`);
    await Promise.all([app.kill(), player.page.close()]);
  },

  lobby: () =>
    withRelay(async (relay) => {
      const [player, [host, link]] = [await newPlayer("allow"), await hostRoom(relay)];
      await player.open();
      await keptWhole(player.page);
      const join = async (): Promise<void> => {
        await player.open();
        await joinRoom(player);
      };
      const leave = async (): Promise<void> => {
        await player.bridge.invoke("leave_room");
        await player.bridge.kill();
        await player.bridge.device("link", link);
      };
      console.log(`link opened to lobby with the photo: ${await medianMs(join, leave)} ms`);
      await Promise.all([host.kill(), player.page.close()]);
    }),

  // Workers share their page's process, so its growth bounds theirs.
  async memory() {
    const photo = await samplePhoto(8160, 6120);
    const player = await newPlayer();
    const session = await browser.newBrowserCDPSession();
    const renderersPeak = async (): Promise<number> => {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      const peaks = processInfo
        .filter(({ type }) => type === "renderer")
        .map(({ id }) => /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))![1]);
      return Math.max(...peaks.map(Number)) * 1024;
    };
    // The process that made the sample must be gone.
    await expect.poll(renderersPeak).toBeLessThan(200e6);
    const blank = await renderersPeak();
    const { id } = await player.bridge.importPhoto(photo, square(10));
    await solveInBrowser(player, id);
    const peak = await renderersPeak();
    console.log(`50 MP photo, then a 10x10 solve: ${megabytes(peak - blank)} more than a blank tab`);
    await player.page.close();
  },
};

for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) await PARTS[name]!();
await browser.close();
