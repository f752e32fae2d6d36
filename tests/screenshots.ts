// Usage: tsx tests/screenshots.ts DIR. Writes DIR/LANGUAGE/DEVICE-THEME/TOUR-NN-SCREEN.png.
// TOUR, LOCALE, DEVICE and THEME in the environment each narrow the run to the names that they list.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { en } from "../ui/src/text/en";
import { ko } from "../ui/src/text/ko";
import { CHROMIUM, PHONE } from "./support/chromium";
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

const TEXTS = { en, ko };
const THEMES = chosen("THEME", ["dark", "light"]);
const deviceNames = chosen(
  "DEVICE",
  DEVICES.map(({ name }) => name),
);

async function photograph(tour: string, locale: keyof typeof TEXTS): Promise<void> {
  const page = await browser.newPage({ ...PHONE, locale, deviceScaleFactor: 2 });
  const player = await Player.of(page);
  // Unless devices are asked for, one is enough to show a second language.
  const names = locale === "en" || process.env.DEVICE ? deviceNames : ["phone"];
  let count = 0;

  const shoot = async (screen: string): Promise<void> => {
    const file = `${tour}-${String(++count).padStart(2, "0")}-${screen}.png`;
    for (const { name, width, height, insets } of DEVICES.filter(({ name }) => names.includes(name))) {
      await page.setViewportSize({ width, height });
      await player.cdp.send("Emulation.setSafeAreaInsetsOverride", { insets });
      for (const colorScheme of THEMES) {
        await page.emulateMedia({ colorScheme });
        await settled(player);
        await page.screenshot({ path: join(folder!, locale, `${name}-${colorScheme}`, file) });
      }
    }
    await page.setViewportSize(PHONE.viewport);
    await player.cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: UPRIGHT });
    await settled(player);
    console.log(locale, file);
  };

  try {
    await (
      await loadTour(tour)
    )(player, TEXTS[locale], shoot);
  } finally {
    await player.bridge.kill();
    await page.close();
  }
}

for (const locale of chosen("LOCALE", ["en", "ko"])) {
  for (const tour of TOURS) await photograph(tour, locale);
}
await browser.close();
