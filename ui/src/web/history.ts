// The browser's Back, made to act as Android's, and the links that arrive in the address's fragment.
//
// While there is something to close, the page sits one history entry above the one that it was opened at.
// Back steps down, which closes one thing, and the page steps up again if more is open. It steps up by going
// forward, because Chrome's Back skips an entry that was added with no tap.

import { tick } from "svelte";

const depthNow = (): number => (history.state as { depth?: number } | null)?.depth ?? 0;

let onBack: (() => void) | null = null;
let depth = depthNow();
let hasEntryAbove = false;
let isStepping = false;

function step(by: number): void {
  isStepping = true;
  history.go(by);
}

function settle(): void {
  if (isStepping) return;
  if (!onBack && depth > 0) step(-depth);
  if (!onBack || depth > 0) return;
  if (hasEntryAbove) step(1);
  else history.pushState({ depth: ++depth }, "");
}

/** Takes over Back, or with `null` gives it back so that it leaves the site. */
export function handleBack(handler: (() => void) | null): void {
  onBack = handler;
  settle();
}

/** A fragment may hold a room's secret, so it does not stay in the address bar or in the tab's history. */
function takeLink(): string {
  const link = location.href;
  history.replaceState({ depth }, "", location.pathname + location.search);
  return link;
}

/** Reports the link that opened the page, and each that is later opened in the same tab. */
export function followHistory(onLink: (link: string) => void): void {
  if (location.hash) onLink(takeLink());
  addEventListener("popstate", () => {
    if (location.hash) {
      depth += 1;
      hasEntryAbove = false;
      onLink(takeLink());
      return;
    }
    const wentDown = depthNow() < depth;
    depth = depthNow();
    hasEntryAbove = wentDown;
    if (wentDown && !isStepping) onBack?.();
    isStepping = false;
    void tick().then(settle);
  });
}
