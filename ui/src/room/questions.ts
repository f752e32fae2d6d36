// What other screens ask because of a room.

import type { RoomView } from "../backend";
import type { Question } from "../parts/question";
import { live } from "../state/live.svelte";
import { t } from "../text/index.svelte";
import { hasResult, meIn, namesOf, stillSliding } from "./players";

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

/** What the player would lose by leaving the room now. */
export function atStakeIn(room: RoomView): string | null {
  const me = meIn(room);
  if (!me || me.hasLeft) return null;
  if (room.resultUnheard) return t().room.leaveUnheard;
  if (!room.race || hasResult(me)) return null;
  return isAloneIn(room) ? t().room.leaveBoardAlone : t().room.leaveBoard;
}

export function beforeLeaving(room: RoomView, then: () => unknown): Question {
  const words = t().room;
  const detail = atStakeIn(room) ?? (isAloneIn(room) ? words.leaveAlone : words.leaveDetail);
  return { title: words.leaveQuestion, detail, yes: words.leave, then };
}

const isAloneIn = (room: RoomView): boolean => room.players.every((player) => player.isMe || player.hasLeft);
