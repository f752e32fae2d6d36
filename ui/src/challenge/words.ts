import type { ScoreToBeat } from "../backend";
import { clock, t } from "../text/index.svelte";

export function toBeat({ moves, timeMs, assisted }: ScoreToBeat): string {
  const score = t().challenge.toBeat(t().moveCount(moves), clock(timeMs));
  return assisted ? `${score} (${t().challenge.withHelp})` : score;
}
