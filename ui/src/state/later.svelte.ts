// The frames around a slide have no time to spare on a slow phone, so whatever can wait does.

import { untrack } from "svelte";

/** A page that is out of sight draws no frames. */
const LONGEST_WAIT_MS = 100;
/** By then a tile has arrived. */
const LAG_MS = 200;

let drawn: Promise<void> | undefined;

/** Resolves once the next frame has been drawn. */
export function afterFrame(): Promise<void> {
  drawn ??= new Promise<void>((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MS);
  }).then(() => (drawn = undefined));
  return drawn;
}

/** Follows a value a moment behind, for a screen reader's words. Call it while a component starts. */
export function lagging<Value>(read: () => Value): { readonly current: Value } {
  let current = $state.raw(untrack(read));
  $effect(() => {
    const value = read();
    setTimeout(() => (current = value), LAG_MS);
  });
  return {
    get current(): Value {
      return current;
    },
  };
}
