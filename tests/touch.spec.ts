import { square } from "./support/bridge";
import { expect, test } from "./support/fixtures";
import { chooser, movableCells, tap } from "./support/model";
import type { Player, Point } from "./support/player";

/** A 4x4 game with the gap in the top right corner, so that cell 0 pushes three tiles to the right. */
async function lineOfThree(player: Player) {
  const { id, tiles } = await player.bridge.startGame(square(4));
  for (const cell of [tiles.indexOf(0) % 4, 3]) {
    if (tap(tiles, 4, cell)) await player.bridge.play(id, [cell]);
  }
  await player.openOn(id);
  await expect.poll(() => player.drawnTiles()).toEqual(tiles);
  const centres = await player.centres();
  const pushed = [...tiles];
  tap(pushed, 4, 0);
  const along = (cells: number): Point => ({
    ...centres[0]!,
    x: centres[0]!.x + cells * (centres[1]!.x - centres[0]!.x),
  });
  const agree = async (expected: number[]): Promise<void> => {
    await expect.poll(() => player.drawnTiles()).toEqual(expected);
    await expect.poll(async () => (await player.bridge.snapshot(id)).tiles).toEqual(expected);
  };
  return { tiles, pushed, centres, along, agree, moves: (await player.bridge.snapshot(id)).standing.moves };
}

async function tileOffsets(player: Player, tiles: number[], centres: Point[]): Promise<number[]> {
  const boxes = [0, 1, 2].map((cell) =>
    player.page
      .locator(".tile")
      .nth(tiles[cell]! - 1)
      .boundingBox(),
  );
  return (await Promise.all(boxes)).map((box, cell) =>
    Math.round(box!.x + box!.width / 2 - centres[cell]!.x),
  );
}

test("a tap slides the whole line and counts each tile", async ({ player }) => {
  const { pushed, agree, moves } = await lineOfThree(player);
  await player.tapCells([12, 0]);
  await agree(pushed);
  await expect(player.score("moves")).toHaveText(String(moves + 3));
});

test(
  "a line follows the finger one to one, and commits only past halfway",
  { tag: "@app" },
  async ({ player }) => {
    const { tiles, pushed, centres, along, agree } = await lineOfThree(player);
    await player.touch(0, along(0));
    await player.touch(0, { x: along(0).x + 30, y: along(0).y + 9 }, 300);
    await expect.poll(() => tileOffsets(player, tiles, centres)).toEqual([30, 30, 30]);
    await player.lift(0, 300);
    await agree(tiles);

    await player.touch(0, along(0));
    await player.touch(0, along(0.55), 300);
    await player.lift(0, 300);
    await agree(pushed);
  },
);

test("a flick commits before halfway", { tag: "@app" }, async ({ player }) => {
  const { pushed, along, agree } = await lineOfThree(player);
  for (const cells of [0, 0.15, 0.3]) await player.touch(0, along(cells));
  await player.lift(0, 8);
  await agree(pushed);
});

test(
  "100 taps at 20 a second leave the screen and Rust on the same board",
  { tag: "@app" },
  async ({ player }) => {
    const { id, tiles } = await player.startGame(square(5));
    const choose = chooser(5);
    let moves = 0;
    const cells = Array.from({ length: 100 }, () => {
      const cell = choose(movableCells(tiles, 5));
      moves += tap(tiles, 5, cell);
      return cell;
    });
    await player.tapCells(cells);
    await expect.poll(() => player.drawnTiles()).toEqual(tiles);
    await expect(player.score("moves")).toHaveText(String(moves));
    await expect
      .poll(() => player.bridge.snapshot(id))
      .toMatchObject({ tiles, played: 100, standing: { moves } });
  },
);

test("taps never wait for the backend, and reach it in order", { tag: "@app" }, async ({ player }) => {
  const { tiles, agree } = await lineOfThree(player);
  player.bridge.process.kill("SIGSTOP");
  const cells = [0, 12, 14, 6, 5];
  await player.tapCells(cells);
  cells.forEach((cell) => tap(tiles, 4, cell));
  await expect.poll(() => player.drawnTiles()).toEqual(tiles);
  player.bridge.process.kill("SIGCONT");
  await agree(tiles);
});

test("two thumbs that overlap both count", { tag: "@app" }, async ({ player }) => {
  const { pushed, centres, agree } = await lineOfThree(player);
  await player.touch(0, centres[0]!);
  await player.touch(1, centres[8]!);
  await player.lift(0);
  await player.lift(1);
  tap(pushed, 4, 8);
  await agree(pushed);
});

test("a second finger does not disturb a drag", { tag: "@app" }, async ({ player }) => {
  const { pushed, centres, along, agree } = await lineOfThree(player);
  await player.touch(0, along(0));
  await player.touch(0, along(0.4), 100);
  await player.touch(1, centres[15]!);
  await player.lift(1);
  await player.touch(0, along(0.9), 100);
  await player.lift(0, 200);
  await agree(pushed);
});

test(
  "a resting palm neither blocks the board nor slides when it lifts",
  { tag: "@app" },
  async ({ player }) => {
    const { pushed, centres, along, agree } = await lineOfThree(player);
    await player.touch(1, centres[12]!);
    await player.touch(0, along(0), 1500);
    await player.lift(0);
    await player.lift(1, 500);
    await player.tapCells([1]);
    tap(pushed, 4, 1);
    await agree(pushed);
  },
);

test(
  "a cancelled touch or a rotation puts the line back and leaves the board playable",
  { tag: "@app" },
  async ({ player }) => {
    const { tiles, pushed, along, agree } = await lineOfThree(player);
    for (const interrupt of [
      () => player.cancelTouches(),
      () => player.page.setViewportSize({ width: 844, height: 390 }),
    ]) {
      await player.touch(0, along(0));
      await player.touch(0, along(0.8), 100);
      await expect.poll(() => player.drawnTiles()).not.toEqual(tiles);
      await interrupt();
      await agree(tiles);
    }
    await player.lift(0);
    await agree(tiles);
    await player.tapCells([0]);
    await agree(pushed);
  },
);

test("the board does not scroll, zoom, select or open a menu, and keeps clear of the edges", async ({
  player,
}) => {
  const { centres } = await lineOfThree(player);
  const { page } = player;
  await player.touch(0, centres[9]!);
  await player.touch(1, centres[10]!);
  for (const spread of [30, 60, 90]) {
    await player.touch(0, { x: centres[9]!.x - spread, y: centres[9]!.y - 2 * spread });
    await player.touch(1, { x: centres[10]!.x + spread, y: centres[10]!.y });
  }
  await player.cancelTouches();
  await page.mouse.dblclick(centres[9]!.x, centres[9]!.y);
  const state = await page.locator(".cells").evaluate((cells) => ({
    scale: visualViewport?.scale,
    scrolled: [...document.querySelectorAll("*")].some((element) => element.scrollTop > 0),
    selected: getSelection()?.toString(),
    menu: cells.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
    margin:
      Math.min(cells.getBoundingClientRect().left, innerWidth - cells.getBoundingClientRect().right) >= 24,
  }));
  expect(state).toEqual({ scale: 1, scrolled: false, selected: "", menu: false, margin: true });
});

test("a finger sweeps the gap along a path", { tag: "@app" }, async ({ player }) => {
  const { tiles, centres, agree } = await lineOfThree(player);
  for (const cell of [3, 2, 6, 4, 12]) await player.touch(0, centres[cell]!, 200);
  await player.lift(0);
  for (const cell of [2, 6, 4, 12]) tap(tiles, 4, cell);
  await agree(tiles);
});
