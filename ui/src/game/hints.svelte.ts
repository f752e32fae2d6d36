import { untrack } from "svelte";
import { call, type CoachStep, type GameId, type Hint, type HintKind, type Lesson } from "../backend";
import type { Guide } from "../board/guide";
import { afterTap } from "../board/taps";
import { outcomeOf, type Outcome } from "../coach/progress";
import { guideTo } from "../coach/steps";
import { isWordless, teaches } from "../journey/lessons";
import { players } from "../players/players.svelte";
import { messages } from "../state/messages.svelte";
import { settings } from "../state/settings.svelte";
import type { Session } from "./session.svelte";

/**
 * The hint on show in a game. The shortest way gives one slide. The coach gives a little at a time: first
 * its aim, then arrows, and it stays with the player until that step is done. A figure has its arrows at once.
 * In a lesson it comes unasked, and is no help. A small child gets an arrow and no words. Someone whose very
 * first game is a gift is shown one slide, which is no help either.
 */
export class Hints {
  readonly session: Session;
  readonly lesson: Lesson | null;
  readonly #kind: HintKind;
  shortest: Hint | null = $state.raw(null);
  /** The cell that a newcomer is shown, until they slide. */
  firstSlide: number | null = $state(null);
  /** Its taps are those that are left, and none while the coach is being asked again. */
  step: CoachStep | null = $state.raw(null);
  /** What the last slide made of the step before. */
  outcome: Outcome = $state.raw("holds");
  #wantsArrows = $state(false);
  /** The board on which the step was given. */
  #origin: number[] = [];
  /** The board that all this is about. */
  #tiles: number[];
  /** Whether a hint for that board is awaited. */
  #isAsking = false;

  /** It watches the board, so it must be made while a component starts. */
  constructor(session: Session) {
    this.session = session;
    this.#tiles = session.game.tiles;
    const lesson = session.game.step?.lesson ?? null;
    const isShownOnly = lesson !== null && isWordless(lesson);
    this.lesson = isShownOnly || !players.isChild ? lesson : null;
    this.#kind = isShownOnly || players.isChild ? "shortest" : lesson ? "coach" : settings.current.hints;
    if (session.game.showsFirstSlide && session.isPlayable) this.#showFirstSlide();
    $effect.pre(() => {
      const { tiles } = session.game;
      if (tiles !== this.#tiles) untrack(() => this.#follow(tiles));
      if (this.lesson) untrack(() => this.step ?? this.#askUnlessAsking());
    });
  }

  get showsArrows(): boolean {
    const { step, lesson } = this;
    return (
      this.#wantsArrows || (step !== null && (step.arrows || (lesson !== null && teaches(lesson, step))))
    );
  }

  get guide(): Guide {
    if (!this.step) {
      const marked = this.shortest?.cell ?? this.firstSlide ?? undefined;
      return { marked, wiggling: this.lesson || !this.shortest ? marked : undefined };
    }
    return { ...guideTo(this.step), marked: this.showsArrows ? this.step.taps[0] : undefined };
  }

  readonly ask = (): void => {
    if (!this.session.isPlayable || this.shortest) return;
    if (this.#kind === "shortest") {
      const asking = (game: GameId): Promise<Hint> => call("shortest_hint", { game });
      this.#request(asking, (hint) => (this.shortest = hint));
      return;
    }
    this.#wantsArrows = this.step !== null || this.#isAsking;
    this.outcome = "holds";
    if (!this.step?.taps.length) this.#askCoach();
  };

  #showFirstSlide(): void {
    const { id, tiles } = this.session.game;
    call("shortest_hint", { game: id }).then(
      ({ cell }) => tiles === this.session.game.tiles && (this.firstSlide = cell),
      // Nobody asked, and the usual tip is still there.
      () => undefined,
    );
  }

  #askUnlessAsking(): void {
    if (!this.#isAsking) this.ask();
  }

  #askCoach(): void {
    const held = this.step;
    const asking = (game: GameId): Promise<CoachStep> =>
      call("coach_hint", { game, held: held?.kind ?? null });
    this.#request(asking, (next) => {
      this.outcome = held ? outcomeOf(held, this.#origin, this.#tiles, next) : "holds";
      this.step = this.outcome === "done" && !this.lesson ? null : next;
      this.#origin = this.#tiles;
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
          if (!this.lesson) session.noteHelp();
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
    this.firstSlide = null;
    this.outcome = "holds";
    if (!step) return;
    const [next, ...rest] = step.taps;
    const { size, trail } = session.game;
    const hasRestarted = trail.length === 1;
    const isAsShown = next !== undefined && String(afterTap(size, before, next)) === String(tiles);
    if (hasRestarted || session.isSolved) {
      this.step = null;
    } else if (isAsShown && rest.length > 0 && (step.arrows || tiles[step.cell] !== step.tile)) {
      this.step = { ...step, taps: rest };
    } else {
      this.step = { ...step, taps: [] };
      this.#askCoach();
    }
  }
}
