import { untrack } from "svelte";
import { call, type CoachStep, type GameId, type Hint } from "../backend";
import type { Guide } from "../board/guide";
import { afterTap } from "../board/taps";
import { guideTo } from "../coach/steps";
import { messages } from "../state/messages.svelte";
import { settings } from "../state/settings.svelte";
import type { Session } from "./session.svelte";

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
  /** Whether a hint for that board is awaited. */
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
      const asking = (game: GameId): Promise<Hint> => call("shortest_hint", { game });
      this.#request(asking, (hint) => (this.shortest = hint));
      return;
    }
    this.showsArrows = this.step !== null || this.#isAsking;
    this.isStepDone = false;
    if (!this.step?.taps.length) this.#askCoach();
  };

  #askCoach(): void {
    const asking = (game: GameId): Promise<CoachStep> => call("coach_hint", { game });
    this.#request(asking, (next) => {
      const before = this.step;
      const isSameAim = before?.kind === next.kind && before.tile === next.tile;
      // The player may have got there by a way of their own.
      this.isStepDone = before !== null && !isSameAim && this.#tiles[before.cell] === before.tile;
      this.step = this.isStepDone ? null : next;
    });
  }

  /** An answer that a slide has overtaken is dropped unseen, so it does not count as help. */
  #request<Answer>(asking: (game: GameId) => Promise<Answer>, show: (answer: Answer) => void): void {
    const { session } = this;
    const { id, tiles } = session.game;
    const isWanted = (): boolean => tiles === session.game.tiles && session.isPlayable;
    if (this.#isAsking) return;
    this.#isAsking = true;
    void asking(id)
      .then(
        (answer) => {
          if (!isWanted()) return;
          show(answer);
          session.noteHelp();
        },
        (error: unknown) => isWanted() && messages.report(error),
      )
      .finally(() => {
        if (tiles === this.#tiles) this.#isAsking = false;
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
