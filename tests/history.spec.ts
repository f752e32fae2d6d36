import type { Snapshot } from "../ui/src/backend/types";
import { setupOf, square } from "./support/bridge";
import { expect, test } from "./support/fixtures";
import { giveUp, playSome, win } from "./support/past";

test("home shows a game once, and not before its first move", { tag: "@app" }, async ({ player }) => {
  const { bridge } = player;
  await playSome(bridge, await bridge.startGame(square(8)), 0);
  await player.open();
  await expect(player.button(/^Play/)).toBeVisible();
  await expect(player.button(/8 × 8/)).toHaveCount(0);

  await playSome(bridge, await bridge.startGame(square(6)), 1);
  await playSome(bridge, await bridge.startGame(square(7)), 1);
  await player.open();
  await expect(player.button(/7 × 7/)).toHaveText([/Continue/]);
  await expect(player.button(/6 × 6/)).toHaveCount(1);

  await player.press("Delete this game", "Delete");
  await expect(player.button(/6 × 6/)).toHaveText([/Continue/]);
  await expect(player.heading("Unfinished")).toHaveCount(0);
});

test("history lists won and given-up games by day, and opens their replay", async ({ player }) => {
  const { bridge, page } = player;
  const { standing, start } = await win(bridge, await bridge.startGame(square(3)));
  await giveUp(bridge, await bridge.startGame(square(4)));
  await playSome(bridge, await bridge.startGame(square(5)), 1);
  await player.open();
  await player.press("History");
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText(/Today|Yesterday/);
  await expect(page.getByRole("listitem")).toHaveText([
    /4 × 4\s+Full\s+Gave up after 0 moves/,
    new RegExp(`3 × 3\\s+Full\\s+${standing.moves} moves`),
  ]);
  await player.press(/^3 × 3/);
  await expect.poll(() => player.tiles()).toEqual(start);
  await player.press("Back");
  await expect(player.heading("History")).toBeVisible();
});

test(
  "a long history loads as it scrolls, and going back keeps the place",
  { tag: "@app" },
  async ({ player }) => {
    const { bridge, page } = player;
    const GAMES = 60;
    for (let game = 0; game < GAMES; game++)
      await giveUp(bridge, await bridge.startGame(square(game ? 3 : 4)));
    await player.open();
    await player.press("History");
    const rows = page.getByRole("listitem");
    await expect(rows.first()).toBeVisible();
    expect(await rows.count()).toBeLessThan(GAMES);
    await rows.last().scrollIntoViewIfNeeded();
    await expect(rows).toHaveCount(GAMES);
    await player.press(/^4 × 4/);
    await expect(player.heading("History")).toBeHidden();
    await player.press("Back");
    await expect(player.button(/^4 × 4/)).toBeInViewport();
  },
);

test("records keep levels apart, with the best, the last five's average and a trend", async ({ player }) => {
  const { bridge, page } = player;
  const moves: number[] = [];
  for (let game = 0; game < 6; game++) {
    const setup = { ...setupOf(square(3)), level: "gentle" };
    moves.push((await win(bridge, await bridge.invoke<Snapshot>("start_game", { setup }))).standing.moves);
  }
  const full = await win(bridge, await bridge.startGame(square(3)));
  await player.open();
  await player.press("Records");
  const gentle = page.getByRole("region", { name: "3 × 3 Gentle" });
  const average = Math.round(moves.slice(1).reduce((sum, each) => sum + each) / 5);
  await expect(gentle).toContainText("6 solved");
  await expect(gentle.getByRole("row", { name: `Best ${Math.min(...moves)} ` })).toBeVisible();
  await expect(gentle.getByRole("row", { name: `Average of last 5 ${average} ` })).toBeVisible();
  await expect(gentle.getByRole("img", { name: moves.join(", ") })).toBeVisible();
  const fullRows = page.getByRole("region", { name: "3 × 3 Full" }).locator("tbody tr");
  await expect(fullRows).toHaveAccessibleName(new RegExp(`^Best ${full.standing.moves} `));
});
