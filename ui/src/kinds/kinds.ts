// All that the page does differently for each kind of puzzle. What a game allows is Rust's, in its `rules`.

import type { Component } from "svelte";
import { setName } from "../album/words";
import { call, type Mode, type SetPlace, type Snapshot, type Standing } from "../backend";
import ChallengeLine from "../challenge/ChallengeLine.svelte";
import ChallengeResult from "../challenge/ChallengeResult.svelte";
import ChallengeTitle from "../challenge/ChallengeTitle.svelte";
import ReadNote from "../challenge/ReadNote.svelte";
import ShareDailyWin from "../daily/ShareDailyWin.svelte";
import { dateInWords } from "../daily/words";
import FeatLine from "../journey/FeatLine.svelte";
import StepAdvice from "../journey/StepAdvice.svelte";
import { navigation } from "../state/navigation.svelte";
import { t } from "../text/index.svelte";
import { difficultyInWords } from "../board/difficulty";

export interface Kind {
  /** In place of the picture's name. */
  title?: string;
  /** In place of `title`, where there is more to say than a snapshot has. */
  Title?: Component<{ game: Snapshot }>;
  /** Under the game's title. */
  subtitle: string;
  /** What sets it apart, in a list, from other games of its size. */
  label: string;
  /** Whether home leaves the label out where it can show the moves. */
  isOrdinary?: boolean;
  /** Above the board, while it is played. */
  Line?: Component<{ game: Snapshot }>;
  /** A button beside the solution, for someone who gave up. */
  Consolation?: Component<{ game: Snapshot }>;
  /** After a win, in place of the scores, the sharing and the next games. */
  Result?: Component<{ game: Snapshot; standing: Standing }>;
  /** After a win, in place of the personal bests. */
  Verdict?: Component<{ game: Snapshot; standing: Standing }>;
  /** After a win, in place of the next picture. */
  next?: { text: string; go: () => Promise<void> | void };
  /** After a win, in place of sharing it as a picture. */
  Share?: Component<{ game: Snapshot; standing: Standing }>;
}

type Table = { [Name in Mode["kind"]]: (mode: Extract<Mode, { kind: Name }>, difficulty: string) => Kind };

const KINDS: Table = {
  free: (_, difficulty) => ({ subtitle: difficulty, label: difficulty, isOrdinary: true }),
  journey: ({ step }) => ({
    title: t().journey.step(step),
    subtitle: "",
    label: t().journey.step(step),
    Line: FeatLine,
    Verdict: StepAdvice,
    next: { text: t().journey.next, go: () => navigation.play(call("start_step", { step: null })) },
  }),
  daily: ({ date }) => ({
    subtitle: t().game.modes.daily,
    label: t().history.daily(dateInWords(date, "short")),
    Share: ShareDailyWin,
  }),
  challenge: (_, difficulty) => ({
    title: t().game.modes.challenge,
    Title: ChallengeTitle,
    subtitle: difficulty,
    label: t().history.challenge,
    Line: ChallengeLine,
    Consolation: ReadNote,
    Result: ChallengeResult,
  }),
  race: (_, difficulty) => ({ title: t().game.modes.race, subtitle: difficulty, label: t().history.race }),
  sideBySide: () => ({ subtitle: t().together.sideBySide, label: t().together.sideBySide }),
};

/** A free game that is part of a set. The built-in pictures go by their own names. */
function placed({ set, number, next }: SetPlace, difficulty: string): Partial<Kind> {
  const play = (): Promise<void> =>
    navigation.play(call("play_set", { set: set.id, picture: next, difficulty: null }));
  return {
    title: set.kind === "own" ? setName(set) : undefined,
    subtitle: `${t().album.place(number, set.total)} · ${difficulty}`,
    next: next
      ? { text: t().result.nextPicture, go: play }
      : { text: t().album.together, go: () => navigation.replace({ name: "ending", set: set.id }) },
  };
}

export function kindOf(game: Pick<Snapshot, "mode" | "size" | "level"> & { set?: SetPlace | null }): Kind {
  const difficulty = difficultyInWords(game.size, game.level);
  return {
    ...KINDS[game.mode.kind](game.mode as never, difficulty),
    ...(game.set && placed(game.set, difficulty)),
  };
}

/** Its kind's title, or else the picture's name or day. A picture that is still a secret gives neither. */
export function titleOf(game: Snapshot): string {
  const { picture, takenOn, veiled } = game;
  const { title, label } = kindOf(game);
  if (title || veiled) return title ?? label;
  const name = t().home.builtIn(picture);
  if (name !== picture) return name;
  return takenOn ? dateInWords(takenOn, "dated") : t().game.yourPhoto;
}
