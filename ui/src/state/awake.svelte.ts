import pLimit from "p-limit";
import { call } from "../backend";

/** How many components want the screen on. */
let wanting = 0;
let isAwake = false;
const changes = pLimit(1);

/** Keeps the screen on for as long as the calling component is shown and `wanted` holds. */
export function stayAwake(wanted: () => boolean = () => true): void {
  const isWanted = $derived(wanted());
  $effect(() => {
    if (!isWanted) return;
    count(1);
    return () => count(-1);
  });
}

function count(change: number): void {
  wanting += change;
  void changes(async () => {
    if (isAwake === wanting > 0) return;
    isAwake = wanting > 0;
    // A screen that dims as usual is nothing to tell the player about.
    await call("keep_awake", { awake: isAwake }).catch(() => undefined);
  });
}
