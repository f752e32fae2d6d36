// The page drops the second tap of a double tap. A test is quicker than a person, and scrolling or a rising
// sheet can put any control on the spot of its last tap, so it lets the moment pass as a person would.

import type { Locator } from "@playwright/test";
import { DESTROYS, DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS, SLOW_DOUBLE_TAP_MS } from "../../ui/src/parts/doubleTap";

declare global {
  interface Window {
    lastTap?: { target: EventTarget | null; at: number; x: number; y: number };
  }
}

/** Runs in the page before its own script. */
export function noteTaps(): void {
  addEventListener(
    "pointerup",
    ({ target, timeStamp, x, y }) => (window.lastTap = { target, at: timeStamp, x, y }),
    true,
  );
}

/** Taps a control, and means it. */
export async function tapAfresh(control: Locator): Promise<void> {
  await control.waitFor();
  await control.evaluate(
    async (element, rule) => {
      const last = window.lastTap;
      if (!last || element.contains(last.target as Node)) return;
      const waitUntil = (milliseconds: number): Promise<void> =>
        new Promise((done) => setTimeout(done, last.at + milliseconds + 20 - performance.now()));
      await waitUntil(rule.DOUBLE_TAP_MS);
      if (!element.matches(rule.DESTROYS) && !element.querySelector(rule.DESTROYS)) return;
      const { x, y, width, height } = element.getBoundingClientRect();
      const isNear = Math.hypot(x + width / 2 - last.x, y + height / 2 - last.y) < 2 * rule.DOUBLE_TAP_PIXELS;
      if (isNear || y < 0 || y + height > innerHeight) await waitUntil(rule.SLOW_DOUBLE_TAP_MS);
    },
    { DESTROYS, DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS, SLOW_DOUBLE_TAP_MS },
  );
  await control.tap();
}
