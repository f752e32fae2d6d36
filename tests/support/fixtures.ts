import { test as base, expect } from "@playwright/test";
import { PHONE } from "./chromium";
import { Player } from "./player";

interface Fixtures {
  player: Player;
  /** Another player, with a page and a backend of their own. */
  newPlayer: () => Promise<Player>;
}

async function dismiss(player: Player): Promise<void> {
  const errors = [...player.errors];
  await player.bridge.kill();
  expect(errors).toEqual([]);
}

export const test = base.extend<Fixtures>({
  player: async ({ page }, use) => {
    const player = await Player.of(page);
    await use(player);
    await dismiss(player);
  },
  newPlayer: async ({ browser }, use) => {
    const players: Player[] = [];
    await use(async () => players[players.push(await Player.of(await browser.newPage(PHONE))) - 1]!);
    await Promise.all(players.map((player) => dismiss(player).finally(() => player.page.close())));
  },
});

export { expect };
