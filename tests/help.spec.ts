import type { Hint, Solution } from "../ui/src/backend/types";
import { square } from "./support/bridge";
import { tapsToSolve } from "./support/files";
import { expect, test } from "./support/fixtures";
import { chooser, movableCells, solved, tap } from "./support/model";
import type { Player } from "./support/player";

async function followHint(player: Player): Promise<void> {
  await player.press("Hint");
  const box = (await player.page.locator(".arrow").boundingBox())!;
  await player.touch(0, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  await player.lift(0);
}

test("following hints wins in the promised moves, and sets no best", async ({ player }) => {
  await player.startGame(square(3));
  await player.press("Hint");
  const advice = player.page.getByText(/moves left, the shortest way/);
  const promised = /(\d+) moves left/.exec((await advice.textContent())!)![1]!;
  await expect(player.score("par")).toHaveText(promised);
  while (String(await player.tiles()) !== "") await followHint(player);
  await expect(player.page.getByText("Right on par")).toBeVisible();
  await expect(player.page.getByText("Solved with help")).toBeVisible();
  await expect(player.score("moves")).toHaveText(promised);
  expect(await player.bridge.invoke("records")).toEqual([{ size: square(3), wins: 1, best: null }]);
});

test("on a large board hints never lead in circles, even after a detour", async ({ player: { bridge } }) => {
  const { id: game, tiles } = await bridge.startGame(square(7));
  const choose = chooser(7);
  let most = Infinity;
  for (let turn = 0; turn < 30; turn++) {
    const hint = await bridge.invoke<Hint>("hint", { game });
    expect(hint).toMatchObject({ shortest: false });
    expect(hint.movesLeft).toBeLessThanOrEqual(most);
    const strays = turn % 5 === 4;
    const cell = strays ? choose(movableCells(tiles, 7)) : hint.cell;
    most = hint.movesLeft + (strays ? 1 : -1) * tap(tiles, 7, cell);
    await bridge.play(game, [cell]);
  }
});

test("undo takes moves back, redo repeats them, and restart keeps the shuffle", async ({ player }) => {
  const { id, tiles: start } = await player.startGame(square(4));
  const taps = tapsToSolve(start, 4).slice(0, 3);
  await player.tapCells(taps);
  await player.press("Undo", "Undo", "Undo");
  await expect.poll(() => player.drawnTiles()).toEqual(start);
  await expect(player.score("moves")).toHaveText("0");

  await player.press("Redo");
  const tiles = [...start];
  const moves = tap(tiles, 4, taps[0]!);
  await expect.poll(() => player.bridge.snapshot(id)).toMatchObject({ tiles, standing: { moves } });

  await player.press("Restart");
  await player.page.getByRole("dialog").getByRole("button", { name: "Restart" }).tap();
  await expect.poll(() => player.drawnTiles()).toEqual(start);
  await expect(player.score("time")).toHaveText("0:00");
  await expect(player.button("Redo")).toBeDisabled();
});

test("the whole photo shows while Peek is held, and numbers stay as they were switched", async ({
  player,
}) => {
  await player.startGame(square(3));
  const whole = player.page.getByAltText("The whole picture");
  const box = (await player.button(/^Peek/).boundingBox())!;
  await player.touch(0, { x: box.x + 20, y: box.y + 20 });
  await expect(whole).toBeVisible();
  await player.lift(0, 900);
  await expect(whole).toBeHidden();

  await expect(player.page.locator(".number")).toHaveCount(0);
  await player.press("Numbers");
  await expect.poll(() => player.bridge.invoke("launch")).toMatchObject({ settings: { numbers: true } });
  await player.relaunch();
  await expect(player.page.locator(".number")).toHaveCount(8);
});

test("a win shows the uncovered photo, par and the personal best", async ({ player }) => {
  const { page } = player;
  const { tiles } = await player.startGame(square(3));
  await player.tapCells([movableCells(tiles, 3)[0]!, tiles.indexOf(0)]);
  await player.solve(3);
  await expect(page.getByText(/\d moves over par/)).toBeVisible();
  await expect(page.getByText("New personal best")).toBeVisible();
  const whole = page.getByAltText("The whole picture");
  await expect(whole).toHaveCSS("opacity", "1");
  const [photo, result] = [(await whole.boundingBox())!, (await page.locator(".summary").boundingBox())!];
  expect(result.y).toBeGreaterThan(photo.y + photo.height);

  await player.press("Same shuffle");
  await expect.poll(() => player.tiles()).toEqual(tiles);
  await player.solve(3);
  const par = await player.score("par").textContent();
  await expect(page.getByText(`Your best: ${par} moves`)).toBeVisible();
  await player.press("New shuffle");
  await expect(player.score("moves")).toHaveText("0");
  await expect(player.score("par")).toHaveText(/\d/);
  await player.press("Back", "Records");
  await expect(page.getByRole("row", { name: `3 × 3 2 ${par}` })).toBeVisible();
});

test("the solution of 3x3 is the fewest taps, and can be stepped, played and scrubbed", async ({
  player,
}) => {
  const { page } = player;
  const { tiles } = await player.startGame(square(3));
  await player.press("Give up", "Show solution");
  await expect(page.getByText("The fewest taps possible")).toBeVisible();
  const step = page.locator("[data-step]");
  const steps = Number(await page.getByRole("slider").getAttribute("max"));
  expect(steps).toBeLessThanOrEqual(tapsToSolve(tiles, 3).length);

  await player.press("Next", "Next", "Previous");
  await expect(step).toHaveText(`1 of ${steps}`);
  await page.getByRole("slider").fill("0");
  await expect.poll(() => player.drawnTiles()).toEqual(tiles);

  await player.press("Play", "Pause", "Speed 1×", "Speed 2×", "Play");
  await expect(step).toHaveText(`${steps} of ${steps}`);
  await expect(page.getByAltText("The whole picture")).toBeVisible();
  await expect(player.button("Play")).toBeVisible();
  expect(await player.bridge.invoke("records")).toEqual([]);
});

test("the human method names each stage and finishes its line", async ({ player }) => {
  const { page } = player;
  const { id: game } = await player.startGame(square(4));
  await player.press("Give up", "Show solution");
  await page.getByRole("radio", { name: "Learn" }).check();
  await expect(page.getByText("Top row")).toBeVisible();
  const { stages } = await player.bridge.invoke<Solution>("solve", { game, method: "human" });
  await page.getByRole("slider").fill(String(stages[1]!.start));
  await expect(page.getByText("Left column")).toBeVisible();
  expect((await player.tiles()).slice(0, 4)).toEqual([1, 2, 3, 4]);
});

test("a seen solution marks the shuffle across a restart of the game and of the app", async ({ player }) => {
  const { tiles } = await player.startGame(square(3));
  await player.press("Give up", "Show solution", "Try again");
  await expect(player.button("Give up")).toBeVisible();
  await player.relaunch();
  await expect.poll(() => player.tiles()).toEqual(tiles);
  await player.solve(3);
  await expect(player.page.getByText("Solved with help")).toBeVisible();
});

test("every size is answered, and leaving the screen cancels the search", async ({ player }) => {
  const { bridge, page } = player;
  for (const size of [square(6), { columns: 3, rows: 10 }, square(10)]) {
    const { id: game, tiles } = await bridge.startGame(size);
    await bridge.invoke("give_up", { game });
    const { taps } = await bridge.invoke<Solution>("solve", { game, method: "short" });
    taps.forEach((cell) => tap(tiles, size.columns, cell));
    expect(tiles).toEqual(solved(tiles.length));
  }

  // Cancelling again and again covers the moment at which the search begins, however slow the machine.
  const { game } = await bridge.invoke<{ game: number }>("launch");
  let outcome: string | undefined;
  void bridge.invoke("solve", { game, method: "short" }).then(
    () => (outcome = "solved"),
    (error: Error) => (outcome = error.message),
  );
  while (outcome === undefined) await bridge.invoke("cancel_searches", { game });
  expect(outcome).toContain("cancelled");

  await player.open();
  const cancel = page.waitForRequest("**/cancel_searches");
  await player.press("Back");
  await cancel;
});
