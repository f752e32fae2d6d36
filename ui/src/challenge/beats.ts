import type { ScoreToBeat } from "../backend";

/** Moves decide, and then time. A win with help beats none without. */
export function beats(mine: ScoreToBeat, theirs: ScoreToBeat): boolean {
  if (mine.assisted && !theirs.assisted) return false;
  return mine.moves === theirs.moves ? mine.timeMs < theirs.timeMs : mine.moves < theirs.moves;
}
