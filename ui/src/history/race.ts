import type { RaceResult } from "../backend";
import { t } from "../text/index.svelte";

/** The player's place and the winner, or nothing if nobody finished. */
export function raceInWords({ place, leader, decided }: RaceResult): string {
  const words = t().history;
  if (place === 1) return decided ? words.youWon : words.youLed;
  const first = leader !== null && (decided ? words.won(leader) : words.led(leader));
  return [place !== null && words.place(place), first].filter(Boolean).join(" · ");
}
