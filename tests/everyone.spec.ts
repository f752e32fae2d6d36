import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { languages } from "../scripts/languages";
import { en } from "../ui/src/text/en";
import { ko } from "../ui/src/text/ko";
import { square } from "./support/bridge";
import { tapsToSolve } from "./support/files";
import { expect, test } from "./support/fixtures";
import { speak } from "./support/languages";
import { movableCells, tap } from "./support/model";
import type { Player } from "./support/player";
import { loadTour, settled, TOURS } from "./support/tour";

const APP = { tag: "@app" };

/** Controls that are under 44 px, or that stick out of the screen or under its notch. */
function misfits(page: Page, notch: number, least: number): Promise<string[]> {
  return page.$$eval(
    ":is(button, input, textarea):not([data-tile], [inert] *, [hidden], [hidden] *)",
    (controls, [inset, smallest]) =>
      controls.flatMap((control) => {
        const { width, height, left, right } = (control.closest("label") ?? control).getBoundingClientRect();
        const fits =
          Math.min(width, height) >= smallest! - 0.5 && left >= inset! && right <= innerWidth - inset! + 0.5;
        return fits
          ? []
          : [`${control.ariaLabel ?? control.parentElement?.textContent}: ${left}+${width}x${height}`];
      }),
    [notch, least],
  );
}

const LAYOUTS = [
  { width: 320, height: 568, notch: 0, colorScheme: "dark" },
  { width: 844, height: 390, notch: 47, colorScheme: null },
  { width: 820, height: 1180, notch: 0, colorScheme: null },
  { width: 390, height: 844, notch: 0, colorScheme: "light" },
] as const;

/** The rules that depend on colours or on the window's size. */
const LOOKS = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"];

async function inspect(player: Player, screen: string): Promise<void> {
  const { page } = player;
  for (const { width, height, notch, colorScheme } of LAYOUTS) {
    await page.setViewportSize({ width, height });
    await player.cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: notch, right: notch } });
    if (colorScheme) await page.emulateMedia({ colorScheme });
    await settled(player);
    expect.soft(await misfits(page, notch, 44), `${screen} at ${width}`).toEqual([]);
    if (!colorScheme) continue;
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // The other rules find the same in both layouts.
    const { violations } = await (colorScheme === "dark" ? axe.withRules(LOOKS) : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect.soft(found, `${screen} in ${colorScheme}`).toEqual([]);
  }
}

/** Words that run out of their box or off the screen. Those meant to be clipped, scrolled or only spoken may. */
function overflows(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const [range, found] = [document.createRange(), [] as string[]];
    for (let text = walker.nextNode(); text; text = walker.nextNode()) {
      const owner = text.parentElement!;
      const isExempt = owner.closest(
        ".spoken, .clipped, .rivals ul, [inert], [translate=no], :is(.cramped, .tight) .label",
      );
      if (isExempt || !text.textContent!.trim()) continue;
      range.selectNodeContents(text);
      const { left, right, width } = range.getBoundingClientRect();
      const box = (owner.closest("button, label, .card, .panel") ?? document.body).getBoundingClientRect();
      if (width > 0 && (left < Math.max(box.left, 0) - 1 || right > Math.min(box.right, innerWidth) + 1))
        found.push(text.textContent!);
    }
    return found;
  });
}

/** The screen as it stands, in each language in turn, on the smallest phone with text half as large again. */
async function inspectLanguages(player: Player, screen: string): Promise<void> {
  const { page } = player;
  const phone = page.viewportSize()!;
  await page.setViewportSize(LAYOUTS[0]);
  await page.evaluate(() => (document.documentElement.style.fontSize = "150%"));
  for (const tag of Object.keys(languages).reverse()) {
    await speak(page, tag);
    await settled(player);
    expect
      .soft([...(await misfits(page, 0, 40)), ...(await overflows(page))], `${screen} in ${tag}`)
      .toEqual([]);
  }
  await page.evaluate(() => (document.documentElement.style.fontSize = ""));
  await page.setViewportSize(phone);
}

const NAMES =
  /Photoslide|Safari|iPhone|iPad|Wi-Fi|DNS|QR|iroh|Shift|JPEG|HEIC|PNG|WebP|GIF|BMP|Fox|Heron|Badger/g;

/** Text that is rightly not Korean, such as an address or a licence, is marked `translate="no"` or `lang`. */
async function inspectInKorean(player: Player, screen: string): Promise<void> {
  const { page } = player;
  await settled(player);
  const text = await page.evaluate(() => {
    const FOREIGN = "[translate=no], body [lang]:not([lang=ko])";
    const foreign = [...document.querySelectorAll<HTMLElement>(FOREIGN)].map((element) => element.innerText);
    const labels = [...document.querySelectorAll("[aria-label], [alt]")]
      .filter((element) => !element.closest(FOREIGN))
      .map((element) => element.ariaLabel ?? element.getAttribute("alt"));
    return [
      foreign.reduce((rest, part) => rest.replace(part, ""), document.body.innerText),
      ...labels,
    ].join();
  });
  expect.soft(text.replace(NAMES, "").match(/[a-z]{2,}/gi), screen).toBeNull();
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await settled(player);
  expect.soft(await misfits(page, 0, 40), `${screen} with large text`).toEqual([]);
  await page.evaluate(() => (document.documentElement.style.fontSize = ""));
  await settled(player);
}

for (const name of TOURS) {
  test(`the ${name} tour passes axe and fits every device and language`, APP, async ({ player }) => {
    const tour = await loadTour(name);
    await tour(player, en, async (screen) => {
      await inspectLanguages(player, screen);
      await inspect(player, screen);
    });
  });

  test.describe("on a Korean phone", () => {
    test.use({ locale: "ko-KR" });

    test(
      `the ${name} tour is in Korean, and stays usable with text twice as large`,
      APP,
      async ({ player }) => {
        const tour = await loadTour(name);
        await tour(player, ko, (screen) => inspectInKorean(player, screen));
        await expect(player.page.locator("html")).toHaveAttribute("lang", "ko");
      },
    );
  });
}

test("a game can be started and won by keyboard alone", APP, async ({ player }) => {
  const { keyboard } = player.page;
  await player.open();
  const play = player.button(/^Play Step.* 3 × 3/);
  await expect(play).toBeVisible();
  while (!(await play.evaluate((button) => button === document.activeElement))) await keyboard.press("Tab");
  await keyboard.press("Enter");
  await expect(player.heading("3 × 3")).toBeVisible();
  await keyboard.press("ArrowLeft");
  await expect(player.heading("Solved!")).toBeVisible();
  const { tiles } = await player.startGame(square(3));
  let gap = tiles.indexOf(0);
  for (const cell of tapsToSolve(tiles, 3)) {
    const sameRow = Math.floor(cell / 3) === Math.floor(gap / 3);
    const arrow = sameRow ? (cell > gap ? "ArrowLeft" : "ArrowRight") : cell > gap ? "ArrowUp" : "ArrowDown";
    await keyboard.press(tap(tiles, 3, cell) > 1 ? `Shift+${arrow}` : arrow);
    gap = cell;
  }
  await expect(player.heading("Solved!")).toBeVisible();
  await keyboard.press("Escape");
  await expect(player.heading("Pictures")).toBeVisible();
});

test("a screen reader finds labelled tiles, can slide them and hears each slide", APP, async ({ player }) => {
  const { tiles } = await player.startGame(square(3));
  const cell = movableCells(tiles, 3)[0]!;
  const name = new RegExp(
    `^Tile ${tiles[cell]}, row ${Math.floor(cell / 3) + 1}, column ${(cell % 3) + 1}.*slides`,
  );
  await player.button(name).evaluate((button: HTMLElement) => button.click());
  const spoken = new RegExp(`^Tiles? ${tiles[cell]}.* (up|down|left|right). ${tap(tiles, 3, cell)} move`);
  await expect(player.page.locator("[aria-live=polite]")).toHaveText(spoken);
  expect(await player.tiles()).toEqual(tiles);
});

test("with reduced motion nothing is animated", APP, async ({ player }) => {
  await player.startGame(square(3));
  const tile = player.page.locator(".tile").first();
  await expect(tile).not.toHaveCSS("transition-duration", "0s");
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await expect(tile).toHaveCSS("transition-duration", "0s");
});

test(
  "the chooser offers up to 8 a side on a phone and 10 on a tablet, and 10 plays on a phone",
  APP,
  async ({ player }) => {
    const { page } = player;
    const sides = page
      .getByRole("radiogroup", { name: "Tiles on the short side" })
      .locator("label:not(.disabled)");
    await player.open();
    await player.press("Reef", "More");
    await expect(sides.last()).toHaveText("8");
    await page.getByRole("radio", { name: "Portrait" }).check();
    await expect(sides.last()).toHaveText("7");
    await page.getByRole("radio", { name: "Square" }).check();
    await page.setViewportSize({ width: 820, height: 1180 });
    await page.getByRole("radio", { name: "10" }).check();
    await player.press("Start");
    await expect(player.heading("10 × 10")).toBeVisible();

    await page.setViewportSize({ width: 320, height: 568 });
    await settled(player);
    const tiles = await player.tiles();
    const cell = movableCells(tiles, 10)[0]!;
    await player.tapCells([cell]);
    tap(tiles, 10, cell);
    await expect.poll(() => player.drawnTiles()).toEqual(tiles);
  },
);
