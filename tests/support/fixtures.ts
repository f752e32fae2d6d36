import { test as base, expect, type Page } from "@playwright/test";
import { PHONE } from "./chromium";
import { Player } from "./player";

export type Build = "app" | "web";

interface Fixtures {
  /** Set by the project, so that one spec runs against both backends. */
  build: Build;
  player: Player;
  /** Another player, with a page and a backend of their own. */
  newPlayer: (build?: Build) => Promise<Player>;
}

const playerOf = (build: Build, page: Page): Promise<Player> =>
  build === "web" ? Player.inBrowser(page) : Player.of(page);

async function dismiss(player: Player): Promise<void> {
  const errors = [...player.errors];
  await player.bridge.kill();
  expect(errors).toEqual([]);
}

export const test = base.extend<Fixtures>({
  build: ["app", { option: true }],
  player: async ({ page, build }, use) => {
    const player = await playerOf(build, page);
    await use(player);
    await dismiss(player);
  },
  newPlayer: async ({ browser, build }, use) => {
    const players: Player[] = [];
    await use(async (theirs = build) => {
      const player = await playerOf(theirs, await browser.newPage(PHONE));
      players.push(player);
      return player;
    });
    await Promise.all(players.map((player) => dismiss(player).finally(() => player.page.close())));
  },
});

export { expect };
