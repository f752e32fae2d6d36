// Walks through every screen, for the screenshots and for the checks that every screen must pass.
// Each file in tests/tour exports one `tour`, which starts with a new player who has not opened the app.

import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { expect } from "@playwright/test";
import type { Live, RoomView, Settings } from "../../ui/src/backend/types";
import type { Text } from "../../ui/src/text/en";
import type { Bridge } from "./bridge";
import { inRepository, tapsToSolve } from "./files";
import type { Player } from "./player";

/** `visit` looks at what is on screen, at several window sizes, and leaves the window as a phone's. */
export type Tour = (player: Player, t: Text, visit: (screen: string) => Promise<void>) => Promise<void>;

/** The names that an environment variable lists with commas, or all of them if it is not set. */
export function chosen<Name extends string>(variable: string, names: readonly Name[]): Name[] {
  const wanted = process.env[variable]?.split(",") ?? names;
  const unknown = wanted.find((name) => !names.includes(name as Name));
  if (unknown !== undefined) throw new Error(`${variable} takes ${names.join(", ")}, not ${unknown}.`);
  return names.filter((name) => wanted.includes(name));
}

export const TOURS = chosen(
  "TOUR",
  readdirSync(inRepository("tests/tour")).map((file) => basename(file, ".ts")),
);

export async function loadTour(name: string): Promise<Tour> {
  return ((await import(`../tour/${name}.ts`)) as { tour: Tour }).tour;
}

export async function roomOf(bridge: Bridge): Promise<RoomView | null> {
  return (await bridge.invoke<Live>("watch", { seen: 2 ** 32 - 1 })).room;
}

/** Plays this share of the race's solution, with no page. */
export async function raceOn(bridge: Bridge, share: number): Promise<void> {
  await expect
    .poll(async () => (await roomOf(bridge))?.race?.startsAt ?? Infinity, { timeout: 30_000 })
    .toBeLessThan(Infinity);
  const { game, startsAt } = (await roomOf(bridge))!.race!;
  await expect.poll(() => Date.now(), { timeout: 30_000 }).toBeGreaterThan(startsAt);
  const { tiles, size } = await bridge.snapshot(game);
  const taps = tapsToSolve(tiles, size.columns);
  await bridge.play(game, taps.slice(0, Math.ceil(taps.length * share)));
}

/** Resolves once every picture has loaded and nothing is moving. */
export async function settled(player: Player): Promise<void> {
  await player.page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  await player.page.waitForFunction(
    () =>
      [...document.images].every(
        (image) => image.complete || image.getBoundingClientRect().top > innerHeight,
      ) &&
      !document.querySelector("canvas:not(.drawn)") &&
      document.getAnimations().every((animation) => animation.playState !== "running"),
  );
}

/** The page reads them when it is next opened. */
export async function changeSettings({ bridge }: Player, change: Partial<Settings>): Promise<void> {
  await bridge.invoke("save_settings", { settings: change });
}
