// What has become of a step that a player is working on in their own way.

import type { CoachStep } from "../backend";

/** `broke` names a tile that was to be left alone. */
export type Outcome = "holds" | "done" | "strayed" | "stuck" | { broke: number };

/** `held` was given on the board `before`, and `next` is what the coach says of `tiles`. */
export function outcomeOf(held: CoachStep, before: number[], tiles: number[], next: CoachStep): Outcome {
  const broke = held.keep.find((tile) => before.indexOf(tile) !== tiles.indexOf(tile));
  if (broke !== undefined) return { broke };
  if (next.kind === held.kind && (next.tile === held.tile || next.kind === "corner")) return "holds";
  if (JSON.stringify(next.goal) !== JSON.stringify(held.goal)) return "done";
  if (next.kind === "free") return held.kind === "bring" ? "done" : "stuck";
  return held.kind === "turn" || (held.kind === "free" && next.kind === "park") ? "strayed" : "done";
}
