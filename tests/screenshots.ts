// Usage: tsx tests/screenshots.ts DIR. Writes DIR/LANGUAGE/DEVICE-THEME/NN-SCREEN.png.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { en } from "../ui/src/text/en";
import { ko } from "../ui/src/text/ko";
import { CHROMIUM, PHONE } from "./support/chromium";
import { Player } from "./support/player";
import { settled, tourRoom, tourSolo } from "./support/tour";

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

for (const [locale, text, devices] of [
  ["en", en, DEVICES],
  ["ko", ko, DEVICES.slice(-1)],
] as const) {
  const page = await browser.newPage({ ...PHONE, locale, deviceScaleFactor: 2 });
  const player = await Player.of(page);
  let count = 0;

  const shoot = async (screen: string): Promise<void> => {
    const file = `${String(++count).padStart(2, "0")}-${screen}.png`;
    for (const { name, width, height, insets } of devices) {
      await page.setViewportSize({ width, height });
      await player.cdp.send("Emulation.setSafeAreaInsetsOverride", { insets });
      for (const colorScheme of ["dark", "light"] as const) {
        await page.emulateMedia({ colorScheme });
        await settled(player);
        await page.screenshot({ path: join(folder, locale, `${name}-${colorScheme}`, file) });
      }
    }
    console.log(locale, file);
  };

  await tourSolo(player, text, shoot);
  await tourRoom(player, text, shoot);
  await player.bridge.kill();
  await page.close();
}
await browser.close();
