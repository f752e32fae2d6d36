import { expect, test } from "@playwright/test";
import { en } from "../ui/src/text/en";
import { tapsToSolve } from "./support/files";
import { launchFirefox } from "./support/firefox";
import { sharedSite } from "./support/site";

test("a game in Firefox is begun, kept through a reload and won", async () => {
  const firefox = await launchFirefox();
  try {
    const page = await firefox.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const tiles = () =>
      page.$$eval("[data-tile]", (cells) => cells.map((cell) => Number(cell.getAttribute("data-tile"))));
    /** A tap that comes with the screen is taken for half of a double tap, so this taps until the gap is there. */
    const slide = (cell: number) =>
      expect(async () => {
        await (await page.$$("[data-tile]"))[cell]?.click();
        expect((await tiles())[cell] ?? 0).toBe(0);
      }).toPass();
    const saved = () =>
      page.evaluate(() => {
        const game = Number(document.querySelector<HTMLElement>("[data-game]")?.dataset.game);
        return window.photoslide.call("read_game", { game });
      });

    await page.goto((await sharedSite()).url);
    await page.locator(`button[aria-label=Harbour]`).setTimeout(120_000).click();
    await page.locator(`button.primary::-p-text(${en.setup.start})`).setTimeout(120_000).click();
    await expect.poll(tiles).toHaveLength(9);
    const taps = tapsToSolve(await tiles(), 3);
    await slide(taps[0]!);
    const played = await tiles();
    await expect.poll(saved).toMatchObject({ tiles: played });

    await page.reload();
    await expect.poll(tiles).toEqual(played);
    for (const cell of taps.slice(1)) await slide(cell);
    await expect.poll(() => page.evaluate(() => document.body.innerText)).toContain(en.result.title);
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
