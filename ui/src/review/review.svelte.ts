import { messages } from "../state/messages.svelte";
import { call, type Distance, type Replay, type ReviewStage, type Stages } from "../backend";
import { Playback } from "../solution/playback.svelte";
import { t } from "../text/index.svelte";

/** Nobody wants to watch themselves think for longer. */
const LONGEST_PAUSE_MS = 4000;

/** The review of a game that has ended. Its stages and distances fill in as Rust works them out. */
export class Review {
  readonly replay: Replay;
  readonly playback: Playback;
  analysis: Stages | null = $state.raw(null);
  /** From the start on, one for each board. */
  distances: Distance[] = $state.raw([]);
  #isClosed = false;

  constructor(replay: Replay) {
    this.replay = replay;
    this.playback = new Playback(replay.size, replay.start, replay.taps);
    this.#fillIn().catch(messages.report);
  }

  /** The clock starts with the first tap, so that one takes no time. */
  get tapsPerSecond(): number | null {
    const { taps } = this.replay;
    const seconds = (this.timeAfter(taps.length) - this.timeAfter(1)) / 1000;
    return seconds > 0 ? (taps.length - 1) / seconds : null;
  }

  timeAfter(taps: number): number {
    return this.replay.timesMs[taps - 1] ?? 0;
  }

  readonly pauseMs = (tap: number): number =>
    Math.min(this.timeAfter(tap + 1) - this.timeAfter(tap), LONGEST_PAUSE_MS);

  nameOf({ goal }: ReviewStage): string {
    const words = t().solution;
    if (goal === null) return t().review.rest;
    if (goal === "finish") return words.finish;
    return "row" in goal ? words.row(goal.row) : words.column(goal.column);
  }

  close(): void {
    this.#isClosed = true;
    call("cancel_review", { game: this.replay.id }).catch(messages.report);
  }

  async #fillIn(): Promise<void> {
    const { id: game, taps } = this.replay;
    this.analysis = await call("review_stages", { game });
    while (!this.#isClosed && this.distances.length <= taps.length) {
      const more = await call("review_distances", { game, from: this.distances.length });
      if (more.length === 0) return;
      this.distances = [...this.distances, ...more];
    }
  }
}
