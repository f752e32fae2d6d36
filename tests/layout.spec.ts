// Screens at their fullest: what matters stays in view without scrolling.

import type { Page } from "@playwright/test";
import type { Launch, Snapshot, Standing } from "../ui/src/backend/types";
import { en } from "../ui/src/text/en";
import { ko } from "../ui/src/text/ko";
import { square } from "./support/bridge";
import { saveShared } from "./support/chat";
import { PHONE } from "./support/chromium";
import { startBoard } from "./support/coach";
import { tapsToSolve } from "./support/files";
import { expect, test } from "./support/fixtures";
import { settled } from "./support/tour";

const APP = { tag: "@app" };
const SMALLEST = [
  [640, 360],
  [320, 568],
] as const;

/** What is cut off by the window or by a scrolling parent, and the scores that touch each other. */
function clashes(page: Page, selector: string): Promise<string[]> {
  return page.$$eval(`:is(${selector}):not([hidden], [hidden] *)`, (elements) => {
    const cut = elements.filter((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const edges = [
        [x, top + 2],
        [x, bottom - 2],
        [left + 2, y],
        [right - 2, y],
      ];
      return edges.some((edge) => !element.contains(document.elementFromPoint(edge[0]!, edge[1]!)));
    });
    const scores = [...document.querySelectorAll("[data-score]:not([hidden] *)")].map((score) => {
      const range = document.createRange();
      range.selectNodeContents(score);
      return range.getBoundingClientRect();
    });
    const touching = scores.filter((box, index) => {
      const next = scores[index + 1];
      return next && next.top === box.top && next.left - box.right < 8;
    });
    return [
      ...cut.map((element) => `cut: ${element.outerHTML.slice(0, 120)}`),
      ...touching.map(() => "scores touch"),
    ];
  });
}

test.describe("in Korean at twice the size, with long values", () => {
  test.use({ locale: "ko-KR" });

  test(
    "the board, the scores and the main buttons stay whole on the smallest screens",
    APP,
    async ({ player }) => {
      const { page } = player;
      const long = (standing: Standing) => ({ ...standing, moves: 138, elapsedMs: 756_000 });
      await page.route("**/invoke/read_game", async (route) => {
        const snapshot = (await (await route.fetch()).json()) as Snapshot;
        await route.fulfill({ json: { ...snapshot, par: 162, standing: long(snapshot.standing) } });
      });
      await page.route("**/invoke/show", async (route) => {
        await route.fulfill({ json: ((await (await route.fetch()).json()) as Standing[]).map(long) });
      });
      const look = async (screen: string, selector: string): Promise<void> => {
        await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
        for (const [width, height] of SMALLEST) {
          await page.setViewportSize({ width, height });
          await settled(player);
          const found = await clashes(page, `.board, header button, ${selector}`);
          expect.soft(found, `${screen} at ${width}`).toEqual([]);
          expect
            .soft((await page.locator(".board").boundingBox())!.width, `${screen} at ${width}`)
            .toBeGreaterThan(160);
        }
      };
      await player.startGame(square(3));
      await expect(player.score("time")).toHaveText("12:36");
      await look("play", ".tools button, .goal, [data-score]");
      await player.solve();
      await expect(player.heading(ko.result.title)).toBeVisible();
      await look("result", ".primary");
      await player.press(ko.more, ko.result.again, ko.game.giveUp, ko.game.showSolution);
      await expect(page.locator("[data-step]")).toBeVisible();
      await look("solution", ".primary");
    },
  );
});

const LONGEST_NOTES = [
  ["en-GB", en, "Happy birthday, Grandma! We took this by the harbour. See you on Sunday, with cake."],
  ["ko-KR", ko, "할머니, 생신 축하드려요! 항구에서 찍은 사진이에요. ".repeat(3)],
] as const;

for (const [locale, t, note] of LONGEST_NOTES) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test(
      "a won challenge shows its stars, its longest note and its buttons at once",
      APP,
      async ({ player }) => {
        const { page, bridge } = player;
        const { id, tiles } = await bridge.startGame(square(3));
        await bridge.play(id, tapsToSolve(tiles, 3));
        const challenge = { puzzle: { game: id }, from: "수달", note: note.slice(0, 80) };
        await bridge.invoke("share_cards", { cards: [await bridge.invoke("make_challenge", challenge)] });
        await bridge.device("pick", await saveShared(bridge));
        await player.open();
        await player.press(t.home.choosePhoto, t.challenge.play);
        await player.solve();
        await expect(page.locator("blockquote")).toBeVisible();
        for (const [width, height] of SMALLEST) {
          await page.setViewportSize({ width, height });
          await settled(player);
          expect
            .soft(await clashes(page, ".stars, h2, blockquote, dd, button.button"), `at ${width}`)
            .toEqual([]);
        }
      },
    );
  });
}

/** Every window from half a phone to a tablet, by steps that meet no breakpoint on purpose. */
const SWEEP = [320, 411, 530, 690, 870, 1180].flatMap((width) =>
  [320, 380, 490, 570, 720, 930, 1180].map((height) => ({ width, height })),
);
const FLOORS: Record<string, number> = { "411x380": 230, "690x720": 450 };

test(
  "in any window and at any size of text, the board comes first and holds still",
  APP,
  async ({ player }) => {
    const { page } = player;
    await startBoard(player, "1 2 3 8/5 6 7 4/9 10 11 12/13 15 14 0");
    const boxes = new Map<string, unknown>();
    for (const hasHint of [false, true]) {
      if (hasHint) await player.press("Hint");
      await expect(page.locator("[data-aim]")).toHaveCount(Number(hasHint));
      for (const text of ["", "140%", "200%"]) {
        await page.evaluate((size) => (document.documentElement.style.fontSize = size), text);
        for (const { width, height } of SWEEP) {
          await page.setViewportSize({ width, height });
          await settled(player);
          const [name, box] = [`${width}x${height}${text}`, (await page.locator(".board").boundingBox())!];
          if (hasHint) expect.soft(box.width, name).toBe(boxes.get(name));
          boxes.set(name, box.width);
          if (!hasHint) continue;
          expect.soft(box.width, name).toBeGreaterThanOrEqual(FLOORS[name] ?? Math.min(width, height) * 0.5);
          expect.soft(await clashes(page, ".board, header button, .tools button"), name).toEqual([]);
        }
      }
    }
  },
);

test(
  "a panel that does not fit shows its top, its main button and a sign that it scrolls",
  APP,
  async ({ player }) => {
    const { page } = player;
    const look = async (screen: string, top: string): Promise<void> => {
      for (const [width, height, text] of [
        [640, 312, ""],
        [320, 568, "200%"],
        [568, 320, "200%"],
      ] as const) {
        await page.evaluate((size) => (document.documentElement.style.fontSize = size), text);
        await page.setViewportSize({ width, height });
        await settled(player);
        const panel = page.locator(".controls");
        const overflows = await panel.evaluate(
          ({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 2,
        );
        expect
          .soft((await panel.getAttribute("data-more")) !== null, `${screen} at ${width}`)
          .toBe(overflows);
        expect.soft(await clashes(page, `${top}, .primary`), `${screen} at ${width}`).toEqual([]);
      }
      await page.evaluate(() => (document.documentElement.style.fontSize = ""));
      await page.setViewportSize(PHONE.viewport);
    };
    await player.open();
    await player.press("Reef", "More");
    await look("set-up", ".summary strong");
    await player.press("Start");
    await player.solve();
    await expect(player.heading("Solved!")).toBeVisible();
    await look("win", ".headline .stars");
    await player.press("More", "Same shuffle", "Give up", "Show solution");
    await expect(page.locator("[data-step]")).toBeVisible();
    await look("solution", "[data-step]");
  },
);

test("sideways, home's large picture fits under a message", APP, async ({ player }) => {
  const { page } = player;
  await page.route("**/invoke/launch", async (route) => {
    const launch = (await (await route.fetch()).json()) as Launch;
    await route.fulfill({ json: { ...launch, notices: [{ code: "pickLost" }] } });
  });
  await player.open();
  await expect(page.getByRole("alert")).toBeVisible();
  for (const [width, height] of [
    [1280, 800],
    [844, 390],
  ] as const) {
    await page.setViewportSize({ width, height });
    await settled(player);
    expect.soft(await clashes(page, ".hero > button"), `at ${width}`).toEqual([]);
  }
});

test("an iPad's text size multiplies the tablet's", APP, async ({ player }) => {
  const { page } = player;
  // Chromium has no system font of Apple's, so the styles are given one of twice the usual size.
  await page.route("**/*.css", async (route) => {
    const body = (await (await route.fetch()).text())
      .replace(/@supports \(-webkit-touch-callout: ?none\)/g, "@supports (color:red)")
      .replace(/font: ?-apple-system-body/g, "font:34px sans-serif");
    await route.fulfill({ body, contentType: "text/css" });
  });
  await player.open();
  await expect(page.locator("body")).toHaveCSS("font-size", "34px");
  await page.setViewportSize({ width: 820, height: 1180 });
  await expect(page.locator("body")).toHaveCSS("font-size", "42.5px");
});
