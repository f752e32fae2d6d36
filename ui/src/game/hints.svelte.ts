import { untrack } from "svelte";
import { settings } from "../state/settings.svelte";
import { call, type CoachStep, type Hint } from "../backend";
import type { Guide } from "../board/guide";
import { afterTap } from "../board/taps";
import type { Session } from "./session.svelte";
import { guideTo } from "../coach/steps";

/**
 * The hint on show in a game. The shortest way gives one slide. The coach gives a little at a time: first
 * its aim, then arrows, and it stays with the player until that step is done.
 */
export class Hints {
  readonly session: Session;
  shortest: Hint | null = $state.raw(null);
  /** Its taps are those that are left, and none while the coach is being asked again. */
  step: CoachStep | null = $state.raw(null);
  showsArrows = $state(false);
  /** Whether the last slide completed a step. */
  isStepDone = $state(false);
  /** The board that all this is about. */
  #tiles: number[];
  #isAsking = false;

  /** It watches the board, so it must be made while a component starts. */
  constructor(session: Session) {
    this.session = session;
    this.#tiles = session.game.tiles;
    $effect.pre(() => {
      const { tiles } = session.game;
      if (tiles !== this.#tiles) untrack(() => this.#follow(tiles));
    });
  }

  get guide(): Guide {
    if (!this.step) return { marked: this.shortest?.cell };
    return { ...guideTo(this.step), marked: this.showsArrows ? this.step.taps[0] : undefined };
  }

  readonly ask = (): void => {
    if (!this.session.isPlayable || this.shortest) return;
    if (settings.current.hints === "shortest") {
      const asking = (game: number): Promise<Hint> => call("shortest_hint", { game });
      this.#request(asking, (hint) => (this.shortest = hint));
      return;
    }
    this.showsArrows = this.step !== null || this.#isAsking;
    this.isStepDone = false;
    if (!this.step?.taps.length) this.#askCoach();
  };

  #askCoach(): void {
    const asking = (game: number): Promise<CoachStep> => call("coach_hint", { game });
    this.#request(asking, (next) => {
      const before = this.step;
      const isSameAim = before?.kind === next.kind && before.tile === next.tile;
      // The player may have got there by a way of their own.
      this.isStepDone = before !== null && !isSameAim && this.#tiles[before.cell] === before.tile;
      this.step = this.isStepDone ? null : next;
    });
  }

  /** An answer that a slide has overtaken is dropped unseen, so it does not count as help. */
  #request<Answer>(asking: (game: number) => Promise<Answer>, show: (answer: Answer) => void): void {
    const { session } = this;
    const { id, tiles } = session.game;
    const isWanted = (): boolean => tiles === session.game.tiles && session.isPlayable;
    this.#isAsking = true;
    session.send(async () => {
      try {
        if (!isWanted()) return;
        const answer = await asking(id);
        if (!isWanted()) return;
        show(answer);
        if (!session.standing.assisted) session.confirm(await call("hint_shown", { game: id }));
      } finally {
        this.#isAsking = false;
      }
    });
  }

  #follow(tiles: number[]): void {
    const { step, session } = this;
    const before = this.#tiles;
    this.#tiles = tiles;
    this.#isAsking = false;
    this.shortest = null;
    this.isStepDone = false;
    if (!step) return;
    const [next, ...rest] = step.taps;
    const { size, trail } = session.game;
    const hasRestarted = trail.length === 1;
    if (hasRestarted || session.isSolved) {
      this.step = null;
    } else if (next !== undefined && String(afterTap(size, before, next)) === String(tiles)) {
      this.isStepDone = rest.length === 0;
      this.step = this.isStepDone ? null : { ...step, taps: rest };
    } else {
      this.step = { ...step, taps: [] };
      this.#askCoach();
    }
  }
}
