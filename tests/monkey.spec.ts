// MONKEY_SEED and MONKEY_STEPS in the environment send the monkey another way, or further.

import type { Launch, Replay } from "../ui/src/backend/types";
import { afterTap } from "../ui/src/board/taps";
import { en } from "../ui/src/text/en";
import { ko } from "../ui/src/text/ko";
import { square } from "./support/bridge";
import { inRepository, PHOTO, QUADRANTS } from "./support/files";
import { expect, test } from "./support/fixtures";
import { installMonkey } from "./support/monkey";
import type { Player } from "./support/player";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 3000);
const STEPS_PER_ROUND = 50;
/** What the gallery answers: two photos, a file that is none, and Cancel. */
const PICKS = [PHOTO, QUADRANTS, inRepository("README.md"), ""];

interface View {
  game: number | null;
  status?: string;
  tiles?: number[];
  moves?: number;
}

/** The game on screen, or `null` while an answer is awaited. A solution's board is not the game's. */
function pageView(player: Player): Promise<View | null> {
  return player.page.evaluate(() => {
    if (window.monkey.waiting > 0 || !document.querySelector("main h1")) return null;
    const { game, status } = document.querySelector<HTMLElement>("[data-game]")?.dataset ?? {};
    if (!game) return { game: null };
    if (status !== "playing") return { game: Number(game), status };
    const tiles = [...document.querySelectorAll<HTMLElement>("[data-tile]")].map((cell) =>
      Number(cell.dataset.tile),
    );
    const moves = document.querySelector("[data-score=moves]")?.textContent;
    return { game: Number(game), status, tiles, ...(moves && { moves: Number(moves) }) };
  });
}

/** It must only read: `open_game` would open again a game that the page closes at that moment. */
async function rustView({ bridge }: Player): Promise<View> {
  const { game } = await bridge.invoke<Launch>("launch");
  if (game === null) return { game };
  const { size, start, taps, status, moves } = await bridge.invoke<Replay>("replay", { game });
  return { game, status, tiles: taps.reduce((tiles, cell) => afterTap(size, tiles, cell), start), moves };
}

async function agreedView(player: Player, round: number): Promise<View> {
  let view: View | null = null;
  await expect(async () => {
    view = await pageView(player);
    expect(view, "the page has its answers").not.toBeNull();
    expect(await rustView(player), `round ${round}`).toMatchObject({ ...view });
  }).toPass({ intervals: [30, 60, 120], timeout: 30_000 });
  return view!;
}

test(
  "after a monkey's taps, double taps, Backs and reloads, page and Rust agree",
  { tag: "@app" },
  async ({ player }) => {
    const { page } = player;
    test.setTimeout(Math.max(240_000, STEPS * 200));
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(installMonkey, { seed: SEED, picks: PICKS });
    const complaints: string[] = [];
    page.on("response", async (response) => {
      if (response.ok() || !response.url().includes("/invoke/")) return;
      const fault = await response.text().catch(() => "");
      if (/unexpected|storage|workerCrashed/.test(fault)) complaints.push(`${response.url()}: ${fault}`);
    });
    await player.startGame(square(3));
    const commands = new Set<string>();
    let boardsCompared = 0;

    for (let round = 1; round <= STEPS / STEPS_PER_ROUND; round++) {
      await page.evaluate((steps) => window.monkey.play(steps), STEPS_PER_ROUND);
      (await page.evaluate(() => window.monkey.commands)).forEach((command) => commands.add(command));
      if (round % 4 === 0) {
        await page.evaluate(() => (window.monkey.dying = true));
        await page.waitForFunction(() => window.monkey.sent === 0);
        await page.reload();
      }
      const { tiles } = await agreedView(player, round);
      if (tiles) boardsCompared += 1;
      await expect(page.getByText(en.faults.unexpected).or(page.getByText(ko.faults.unexpected))).toHaveCount(
        0,
      );
      // A monkey seldom wins by itself, and it can spend long among the other screens.
      if (round % 4 === 0 && tiles?.length === 9) await player.solve(3);
      else if (round % 2 === 0 && !tiles) {
        // A photo that is waiting would be shown in the new game's place.
        await player.bridge.invoke("discard_pick", { pick: null });
        await player.startGame(square(3));
      }
    }

    expect(complaints).toEqual([]);
    expect(boardsCompared).toBeGreaterThan(0);
    expect([...commands]).toEqual(expect.arrayContaining(["act", "close_game"]));
    console.log(`${STEPS} steps, ${boardsCompared} boards compared: ${[...commands].sort().join(" ")}`);
  },
);
