import { navigation } from "../app/navigation.svelte";
import type { Snapshot } from "../backend";

/** Opens a screen's games one at a time, so that taps made while one is opening start no more. */
export function gameStarter(): (open: () => Promise<Snapshot>) => Promise<void> {
  let opening = false;
  return async (open) => {
    if (opening) return;
    opening = true;
    await navigation.play(open(), "open");
    opening = false;
  };
}
