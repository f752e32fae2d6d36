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

/**
 * Follows a value a moment behind, for a screen reader's words, and not while `mustWait` holds.
 * Call it while a component starts.
 */
export function lagging<Value>(
  read: () => Value,
  mustWait = (): boolean => false,
): { readonly current: Value } {
  let latest = untrack(read);
  let current = $state.raw(latest);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function catchUp(): void {
    timer = mustWait() ? setTimeout(catchUp, LAG_MS) : undefined;
    if (!timer) current = latest;
  }

  $effect(() => {
    latest = read();
    timer ??= setTimeout(catchUp, LAG_MS);
  });
  $effect(() => () => clearTimeout(timer));
  return {
    get current(): Value {
      return current;
    },
  };
}
