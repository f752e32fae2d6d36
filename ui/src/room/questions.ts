// What other screens ask because of a room.

import type { Question } from "../parts/question";
import { live } from "../state/live.svelte";
import { t } from "../text/index.svelte";
import { namesOf, stillSliding } from "./players";

/** Calls `then` at once if a rematch would cost nobody their board, and otherwise returns what to ask first. */
export function beforeRematch(then: () => unknown): Question | null {
  const sliding = live.room ? stillSliding(live.room) : [];
  if (sliding.length === 0) {
    then();
    return null;
  }
  const words = t().room;
  return {
    title: words.rematchQuestion,
    detail: words.boardsAtStake(namesOf(sliding)),
    yes: words.rematch,
    then,
  };
}
