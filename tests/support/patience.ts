// The page drops the second tap of a double tap. A test is quicker than a person, so where its next tap
// would fall on the spot of its last, it lets the moment pass as a person would.

import type { Locator } from "@playwright/test";
import { DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS } from "../../ui/src/app/doubleTap";

declare global {
  interface Window {
    lastTap?: { target: EventTarget | null; x: number; y: number; at: number };
  }
}

/** Runs in the page before its own script. */
export function noteTaps(): void {
  addEventListener(
    "pointerup",
    ({ target, clientX: x, clientY: y, timeStamp }) => (window.lastTap = { target, x, y, at: timeStamp }),
    true,
  );
}

/** Taps a control, and means it. */
export async function tapAfresh(control: Locator): Promise<void> {
  await control.waitFor();
  await control.evaluate(
    async (element, { milliseconds, pixels }) => {
      const last = window.lastTap;
      if (!last || element.contains(last.target as Node)) return;
      const { x, y, width, height } = element.getBoundingClientRect();
      // Twice as far, because a sheet may still be rising.
      if (Math.hypot(x + width / 2 - last.x, y + height / 2 - last.y) > 2 * pixels) return;
      await new Promise((done) => setTimeout(done, last.at + milliseconds + 20 - performance.now()));
    },
    { milliseconds: DOUBLE_TAP_MS, pixels: DOUBLE_TAP_PIXELS },
  );
  await control.tap();
}
