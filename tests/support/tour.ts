// A walk through every screen, for the screenshots and for the checks that every screen must pass.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Live, RoomView } from "../../ui/src/backend/types";
import type { Text } from "../../ui/src/text/en";
import { Bridge } from "./bridge";
import { newFolder, PHOTO, tapsToSolve } from "./files";
import type { Player } from "./player";

type Visit = (screen: string) => Promise<void>;

export async function tourSolo(player: Player, t: Text, visit: Visit): Promise<void> {
  const { page, bridge } = player;
  await player.open();
  await expect(player.heading(t.home.pictures)).toBeVisible();
  await visit("home");

  await bridge.device("pick", PHOTO);
  await player.press(t.home.choosePhoto);
  await page.getByRole("radio", { name: "4" }).check();
  await visit("crop");

  await player.press(t.setup.start);
  await expect(player.score("par")).toHaveText(/\d/);
  await visit("game-new");
  await player.solve(4);
  await expect(player.heading(t.result.title)).toBeVisible();
  await visit("solved");

  await bridge.startGame({ columns: 5, rows: 6 }, { picture: "reef" });
  await player.startGame({ columns: 4, rows: 5 });
  await player.tapCells(tapsToSolve(await player.tiles(), 4).slice(0, 28));
  await player.press(t.game.numbers, t.game.hint);
  await expect(page.locator(".arrow")).toBeVisible();
  await visit("game-hint");
  await player.press(t.game.numbers, t.back);
  await expect(player.heading(t.home.unfinished)).toBeVisible();
  await visit("home-unfinished");

  await player.press(t.home.photo(1));
  await page.getByRole("radio", { name: "4" }).check();
  await player.press(t.setup.start, t.game.giveUp);
  await visit("give-up");
  await player.press(t.game.showSolution, ...Array<string>(12).fill(t.solution.next));
  await visit("solution");
  await page.getByRole("radio", { name: t.solution.human }).check();
  await player.press(...Array<string>(8).fill(t.solution.next));
  await visit("solution-learn");

  await player.press(t.back, t.records.title);
  await expect(page.getByRole("table")).toBeVisible();
  await visit("records");
  await player.press(t.back, t.settings.title);
  await visit("settings");

  const notes = join(newFolder(), "notes.jpg");
  writeFileSync(notes, "shopping list\n".repeat(20));
  await bridge.device("pick", notes);
  await player.press(t.back, t.home.choosePhoto);
  await expect(page.getByRole("alert")).toBeVisible();
  await visit("message");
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

export async function tourRoom(player: Player, t: Text, visit: Visit): Promise<void> {
  const { page } = player;
  await player.open();
  await player.press(t.home.builtIn("balloons"));
  await page.getByRole("radio", { name: "4" }).check();
  await player.press(t.setup.race);
  await page.getByLabel(t.room.name).fill("Fox");
  await visit("room-host");

  await player.press(t.room.create);
  const link = (await page.locator("[data-link]").getAttribute("data-link"))!;
  const guests = await Promise.all([new Bridge().start(), new Bridge().start(), new Bridge().start()]);
  try {
    for (const [index, name] of ["수달", "Heron", "Badger"].entries()) {
      await guests[index]!.invoke("join_room", { text: link, name });
    }
    await expect(page.getByText(t.room.ready)).toHaveCount(4);
    await visit("room-lobby");

    // The page's clock stands still, so that the countdown lasts.
    await page.evaluate("{ const now = Date.now(); window.trueNow = Date.now; Date.now = () => now; }");
    await player.press(t.room.start);
    await expect(page.getByRole("timer")).toBeVisible();
    await visit("room-countdown");
    await page.evaluate("Date.now = window.trueNow");

    await Promise.all(guests.map((guest, index) => raceOn(guest, [1, 0.9, 0.6][index]!)));
    await expect(player.score("moves")).toBeVisible();
    await player.tapCells(tapsToSolve(await player.tiles(), 4).slice(0, 22));
    await visit("room-race");
    await player.solve(4);
    await player.press(t.room.results);
    await visit("room-results");

    await player.press(t.room.newPhoto, t.room.rematch);
    await expect(player.heading(t.home.rematchTitle)).toBeVisible();
    await visit("room-rematch");
    await player.press(t.back, t.room.results, t.room.leave);
    await page.getByRole("dialog").getByRole("button", { name: t.room.leave }).tap();
    await player.press(t.home.join);
    await page.getByLabel(t.room.invitation).fill(link);
    await expect(page.getByText(t.room.localNote)).toBeVisible();
    await visit("room-join");
  } finally {
    await Promise.all(guests.map((guest) => guest.kill()));
  }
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
