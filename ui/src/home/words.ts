import { settings } from "../state/settings.svelte";
import type { Level, Mode, Unfinished } from "../backend";
import { dateInWords } from "../daily/words";
import { t } from "../text/index.svelte";

/** What sets a game apart from others of its size: its mode, or in free play its level. */
export function kindInWords(mode: Mode, level: Level | null): string {
  const words = t().history;
  if (mode.kind === "daily") return words.daily(dateInWords(mode.date, "short"));
  if (mode.kind !== "free") return words[mode.kind];
  return level ? t().levels[level] : words.givenBoard;
}

/** Calm play keeps the moves out of sight here too. */
export function progressInWords({ mode, level, moves }: Unfinished): string {
  const kind = kindInWords(mode, level);
  if (settings.current.calm) return kind;
  return mode.kind === "free" ? t().moveCount(moves) : `${kind} · ${t().moveCount(moves)}`;
}
