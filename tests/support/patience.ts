// The page drops the second tap of a double tap. A test is quicker than a person, and scrolling or a rising
// sheet can put any control on the spot of its last tap, so it lets the moment pass as a person would.

import type { Locator } from "@playwright/test";
import { DOUBLE_TAP_MS } from "../../ui/src/app/doubleTap";

declare global {
  interface Window {
    lastTap?: { target: EventTarget | null; at: number };
  }
}

/** Runs in the page before its own script. */
export function noteTaps(): void {
  addEventListener(
    "pointerup",
    ({ target, timeStamp }) => (window.lastTap = { target, at: timeStamp }),
    true,
  );
}

/** Taps a control, and means it. */
export async function tapAfresh(control: Locator): Promise<void> {
  await control.waitFor();
  await control.evaluate(async (element, milliseconds) => {
    const last = window.lastTap;
    if (!last || element.contains(last.target as Node)) return;
    await new Promise((done) => setTimeout(done, last.at + milliseconds + 20 - performance.now()));
  }, DOUBLE_TAP_MS);
  await control.tap();
}
