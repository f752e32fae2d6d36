// Requests can overtake each other, so a game may open just ahead of its own deletion or its picture's.

import { call, type Snapshot } from "../backend";

/** Each stands for every deletion up to one: the last that was asked for, and the last that has ended. */
let asked: Promise<unknown> = Promise.resolve();
let ended = asked;

/** Every request that deletes games goes through here. */
export function deleting<Answer>(request: Promise<Answer>): Promise<Answer> {
  const all: Promise<unknown> = Promise.allSettled([asked, request]).then(() => void (ended = all));
  asked = all;
  return request;
}

/** Opens the game again after any deletion that overlapped its opening, which fails if it is gone. */
export async function unlessDeleted(opening: Promise<Snapshot>): Promise<Snapshot> {
  let outlasted = ended;
  let snapshot = await opening;
  while (outlasted !== asked) {
    outlasted = asked;
    await outlasted;
    snapshot = await call("open_game", { game: snapshot.id });
  }
  return snapshot;
}
