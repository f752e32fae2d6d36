// The album with 3,000 photos in 100 sets: Chromium on the real backend, and again with its CPU slowed 4 times.

import { chromium, expect } from "@playwright/test";
import type { SetView } from "../../ui/src/backend/types";
import type { Bridge } from "../support/bridge";
import { CHROMIUM, PHONE } from "../support/chromium";
import { Player } from "../support/player";
import { settled } from "../support/tour";
import { crowd } from "./crowd";

const SETS = 100;
const PHOTOS_IN_A_SET = 30;
const LAUNCHES = 5;
/** A frame apart, which is 1,800 px a second. */
const STEP_PIXELS = 30;
const MOST_SWIPES = 60;

async function fill(bridge: Bridge): Promise<void> {
  await crowd(bridge, SETS * PHOTOS_IN_A_SET);
  for (const { id, kind } of await bridge.invoke<SetView[]>("sets"))
    if (kind === "own") await bridge.invoke("dissolve_set", { set: id });
  const photos = await bridge.ownPhotos();
  while (photos.length > 0)
    await bridge.invoke("make_set", { pictures: photos.splice(0, PHOTOS_IN_A_SET), name: "" });
}

/** From the tap until a frame has shown the sets, and until the covers in view are there too. */
async function opening(player: Player, pause: number): Promise<{ sets: number; covers: number }> {
  await player.relaunch();
  await expect(player.button("Album")).toBeVisible();
  await settled(player);
  await player.page.waitForTimeout(pause);
  return player.button("Album").evaluate(async (button: HTMLElement) => {
    const start = performance.now();
    const timeTo = async (isThere: () => boolean): Promise<number> => {
      while (!isThere()) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    };
    button.click();
    const sets = await timeTo(() => document.querySelector(".pile") !== null);
    const inView = [...document.images].filter((image) => image.getBoundingClientRect().top < innerHeight);
    return { sets, covers: await timeTo(() => inView.every((image) => image.naturalWidth > 0)) };
  });
}

/** By touch, from the first set to the last. */
async function scrolling(player: Player): Promise<string> {
  const { page } = player;
  await expect(page.locator(".pile")).toHaveCount(SETS + 1);
  await settled(player);
  const times = await page.evaluateHandle(() => {
    const times: number[] = [];
    const frame = (time: number): number => (times.push(time), requestAnimationFrame(frame));
    requestAnimationFrame(frame);
    return times;
  });
  const isAtEnd = (): Promise<boolean> =>
    page.evaluate((sets) => {
      const last = document.querySelectorAll(".pile")[sets];
      return last !== undefined && last.getBoundingClientRect().top < innerHeight;
    }, SETS);
  for (let swipe = 0; swipe < MOST_SWIPES && !(await isAtEnd()); swipe++) {
    for (let y = 720; y > 100; y -= STEP_PIXELS) await player.touch(0, { x: 200, y });
    await player.lift(0);
  }
  expect(await isAtEnd()).toBe(true);
  const frames = (await times.jsonValue()).map((time, index, all) => time - all[index - 1]!).slice(1);
  const share = (100 * frames.filter((frame) => frame <= 17).length) / frames.length;
  return `${share.toFixed(2)}% of ${frames.length} frames within 17 ms, worst ${Math.max(...frames).toFixed(0)} ms`;
}

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms`;
}

const browser = await chromium.launch(CHROMIUM);
const player = await Player.of(await browser.newPage(PHONE));
await fill(player.bridge);
for (const rate of [1, 4]) {
  await player.cdp.send("Emulation.setCPUThrottlingRate", { rate });
  console.log(`the album, with 3,000 photos in ${SETS} sets, and the CPU at 1/${rate} of its speed`);
  // Home fetches the nearest screens in its first pause, so a tap that comes before then has more to do.
  for (const [when, pause] of Object.entries({ "at once": 0, "after 2 s on home": 2000 })) {
    const times = [];
    for (let launch = 0; launch < LAUNCHES; launch++) times.push(await opening(player, pause));
    const [sets, covers] = [times.map(({ sets }) => sets), times.map(({ covers }) => covers)];
    console.log(`opened ${when}: ${spread(sets)}; with its covers ${spread(covers)}`);
  }
  console.log(`scrolling it: ${await scrolling(player)}`);
}
await player.bridge.kill();
await browser.close();
