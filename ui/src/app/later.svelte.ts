// The frames around a slide have no time to spare on a slow phone, so whatever can wait does.

import { untrack } from "svelte";

/** A page that is out of sight draws no frames. */
const LONGEST_WAIT_MS = 100;
/** Each has a frame to itself: the count as the tile arrives, and a screen reader's words after that. */
const LAG_MS = { count: 120, words: 220 };

let drawn: Promise<void> | undefined;

/** Resolves once the next frame has been drawn. */
export function afterFrame(): Promise<void> {
  drawn ??= new Promise<void>((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MS);
  }).then(() => (drawn = undefined));
  return drawn;
}

/** Follows a value a moment behind. Call it while a component starts. */
export function lagging<Value>(kind: keyof typeof LAG_MS, read: () => Value): { readonly current: Value } {
  let current = $state.raw(untrack(read));
  $effect(() => {
    const value = read();
    setTimeout(() => (current = value), LAG_MS[kind]);
  });
  return {
    get current(): Value {
      return current;
    },
  };
}
