// Usage: tsx tests/screenshots.ts DIR. Writes DIR/LANGUAGE/DEVICE-THEME/TOUR-NN-SCREEN.png.
// TOUR, LOCALE, DEVICE and THEME in the environment each narrow the run to the names that they list.
// TEXT=175 enlarges the text to that many percent.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { languages } from "../scripts/languages";
import { CHROMIUM, PHONE } from "./support/chromium";
import { speak } from "./support/languages";
import { Player } from "./support/player";
import { chosen, loadTour, settled, TOURS } from "./support/tour";

const UPRIGHT = { top: 47, bottom: 34, left: 0, right: 0 };
const TABLET = { top: 24, bottom: 20, left: 0, right: 0 };
const DEVICES = [
  { name: "small-phone", width: 320, height: 568, insets: { ...TABLET, bottom: 0 } },
  { name: "phone-sideways", width: 844, height: 390, insets: { top: 0, bottom: 21, left: 47, right: 47 } },
  { name: "tablet", width: 820, height: 1180, insets: TABLET },
  { name: "tablet-sideways", width: 1180, height: 820, insets: TABLET },
  { name: "phone", width: 390, height: 844, insets: UPRIGHT },
];

const folder = process.argv[2];
if (!folder) throw new Error("Usage: tsx tests/screenshots.ts DIR");
const browser = await chromium.launch(CHROMIUM);

const LOCALES = chosen("LOCALE", Object.keys(languages));
const THEMES = chosen("THEME", ["dark", "light"]);
const TEXT_SIZE = process.env.TEXT ? `${process.env.TEXT}%` : "";
const deviceNames = chosen(
  "DEVICE",
  DEVICES.map(({ name }) => name),
);

async function photograph(tour: string): Promise<void> {
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2 });
  const player = await Player.of(page);
  let count = 0;

  const shoot = async (screen: string): Promise<void> => {
    const file = `${tour}-${String(++count).padStart(2, "0")}-${screen}.png`;
    for (const locale of LOCALES) {
      await speak(page, locale);
      // Unless devices are asked for, one is enough to show another language.
      const names = locale === "en" || process.env.DEVICE ? deviceNames : ["phone"];
      for (const { name, width, height, insets } of DEVICES.filter(({ name }) => names.includes(name))) {
        await page.setViewportSize({ width, height });
        await player.cdp.send("Emulation.setSafeAreaInsetsOverride", { insets });
        for (const colorScheme of THEMES) {
          await page.emulateMedia({ colorScheme });
          await page.evaluate((size) => (document.documentElement.style.fontSize = size), TEXT_SIZE);
          await settled(player);
          await page.screenshot({ path: join(folder!, locale, `${name}-${colorScheme}`, file) });
        }
      }
    }
    await speak(page, "en");
    await page.setViewportSize(PHONE.viewport);
    await player.cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: UPRIGHT });
    await settled(player);
    console.log(file);
  };

  try {
    await (
      await loadTour(tour)
    )(player, languages.en!, shoot);
  } finally {
    await player.bridge.kill();
    await page.close();
  }
}

for (const tour of TOURS) await photograph(tour);
await browser.close();
