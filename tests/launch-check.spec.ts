import { showsPictures } from "../scripts/phone/launch/screen";
import { expect, test } from "./support/fixtures";

test(
  "the workflows' launch check tells home from words or a blank page",
  { tag: "@app" },
  async ({ player }) => {
    const { page } = player;
    const passes = async (): Promise<boolean> => showsPictures(await page.screenshot());
    await player.open();
    await expect.poll(passes).toBe(true);
    await player.press("Play together", "Join a race");
    await expect.poll(passes).toBe(false);
    await page.evaluate(() => document.body.replaceChildren());
    expect(await passes()).toBe(false);
  },
);
