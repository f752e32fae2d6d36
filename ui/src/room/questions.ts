// What other screens ask or say because of a room.

import { live } from "../state/live.svelte";
import type { Question } from "../parts/question";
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

/** Adds to `detail` what deleting these pictures means for the room, if one of them is its photo. */
export function withRoomNote(detail: string, pictures: string[]): string {
  const picture = live.room?.albumPicture;
  return picture && pictures.includes(picture) ? `${detail} ${t().room.deletionNote}` : detail;
}
