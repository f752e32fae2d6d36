import { missingParts } from "../album/words";
import type { Gift } from "../backend";
import { t } from "../text/index.svelte";

export const isSet = (gift: Gift): boolean => gift.set.kind === "received";

/** What opening it does. */
export function actionOf(gift: Gift): string {
  if (gift.next === null) return isSet(gift) ? t().album.together : t().album.playAgain;
  if (gift.state === "gaveUp") return t().solution.tryAgain;
  const isUnderWay = gift.state === "begun" || (isSet(gift) && gift.set.solved > 0);
  return isUnderWay ? t().home.continue : t().home.play;
}

/** The sentence that says who sent so many puzzles. */
export const greetingOf =
  (puzzles: number) =>
  (name: string): string =>
    puzzles > 1 ? t().gift.fromMany(name, puzzles) : t().challenge.from(name);

/** Who it is from, as a title. */
export const senderOf = (name: string): string => (name ? t().challenge.line(name) : t().album.sent);

/** How far the player has got with it. */
export function standingOf(gift: Gift): string {
  if (!isSet(gift)) return actionOf(gift);
  const { set, number, next } = gift;
  return [set.name, next === null ? missingParts(set) : t().album.place(number, set.total)]
    .filter(Boolean)
    .join(" · ");
}
