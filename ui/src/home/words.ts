import type { Unfinished } from "../backend";
import { kindOf } from "../kinds/kinds";
import { settings } from "../state/settings.svelte";
import { t } from "../text/index.svelte";

/** Calm play keeps the moves out of sight here too. */
export function progressInWords(game: Unfinished): string {
  const { label, isOrdinary, isUnscored } = kindOf(game);
  if (settings.current.calm || isUnscored) return label;
  const moves = t().moveCount(game.moves);
  return isOrdinary ? moves : `${label} · ${moves}`;
}
