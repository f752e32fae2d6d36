// All that the page does differently for each kind of puzzle. What a game allows is Rust's, in its `rules`.

import type { Component } from "svelte";
import { call, type Level, type Mode, type Snapshot, type Standing } from "../backend";
import ChallengeLine from "../challenge/ChallengeLine.svelte";
import ChallengeResult from "../challenge/ChallengeResult.svelte";
import ReadNote from "../challenge/ReadNote.svelte";
import ShareDailyWin from "../daily/ShareDailyWin.svelte";
import { dateInWords } from "../daily/words";
import FeatLine from "../journey/FeatLine.svelte";
import StepAdvice from "../journey/StepAdvice.svelte";
import { t } from "../text/index.svelte";

export interface Kind {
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
  next?: { text: string; start: () => Promise<Snapshot> };
  /** After a win, in place of sharing it as a picture. */
  Share?: Component<{ game: Snapshot; standing: Standing }>;
}

type Table = { [Name in Mode["kind"]]: (mode: Extract<Mode, { kind: Name }>, level: Level | null) => Kind };

const KINDS: Table = {
  free: (_, level) => ({
    subtitle: level ? t().game.shuffle(t().levels[level]) : "",
    label: levelInWords(level),
    isOrdinary: true,
  }),
  journey: ({ step }) => ({
    subtitle: t().journey.step(step),
    label: t().journey.step(step),
    Line: FeatLine,
    Verdict: StepAdvice,
    next: { text: t().journey.next, start: () => call("start_step", { step: null }) },
  }),
  daily: ({ date }) => ({
    subtitle: t().game.modes.daily,
    label: t().history.daily(dateInWords(date, "short")),
    Share: ShareDailyWin,
  }),
  challenge: () => ({
    subtitle: t().game.modes.challenge,
    label: t().history.challenge,
    Line: ChallengeLine,
    Consolation: ReadNote,
    Result: ChallengeResult,
  }),
  race: () => ({ subtitle: t().game.modes.race, label: t().history.race }),
  sideBySide: () => ({ subtitle: t().together.sideBySide, label: t().together.sideBySide }),
};

export function kindOf({ mode, level }: { mode: Mode; level: Level | null }): Kind {
  return KINDS[mode.kind](mode as never, level);
}

/** A board that was given has no level. */
export const levelInWords = (level: Level | null): string =>
  level ? t().levels[level] : t().history.givenBoard;
