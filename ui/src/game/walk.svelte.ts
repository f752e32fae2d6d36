import { messages } from "../state/messages.svelte";
import { call } from "../backend";
import type { CoachStep, Method, Snapshot, SolutionPlace, Walkthrough } from "../backend";
import type { Guide } from "../board/guide";
import { place } from "../board/rules";
import { guideTo } from "../coach/steps";
import { Playback } from "../solution/playback.svelte";

/** A player's way through the solutions of a game that they gave up. Each view keeps its own place. */
export class Walk {
  method: Method = $state("short");
  game: Snapshot | null = $state.raw(null);
  #views: Partial<Record<Method, { solution: Walkthrough; playback: Playback }>> = $state.raw({});
  /** Where the player was when the game was last on screen, or `null` until that is known. */
  #earlier: SolutionPlace | null = $state.raw(null);
  #wasPlaying = false;
  #isSaving = false;

  /** It saves the place as that changes, so it must be made while a component starts. */
  constructor() {
    $effect(() => {
      if (this.#place) void this.#save();
    });
  }

  /** Starts from this game's board, or with `null` forgets the solutions. */
  begin(game: Snapshot | null): void {
    this.game = game;
    this.#views = {};
    this.#earlier = null;
    this.method = "short";
    if (!game) this.#wasPlaying = true;
    else if (this.#wasPlaying) this.#resume(game, { method: "short", short: 0, human: 0 });
    else
      call("solution_place", { game: game.id }).then((place) => this.#resume(game, place), messages.report);
  }

  /** `undefined` while the solver is at work. */
  get solution(): Walkthrough | undefined {
    return this.#views[this.method]?.solution;
  }

  get playback(): Playback | undefined {
    return this.#views[this.method]?.playback;
  }

  get tiles(): number[] | undefined {
    return this.playback?.tiles;
  }

  get nextCell(): number | undefined {
    return this.playback?.nextCell;
  }

  get isDone(): boolean {
    return this.playback !== undefined && this.nextCell === undefined;
  }

  /** The coach's step that the next tap belongs to, in the Learn view. */
  get coachStep(): CoachStep | undefined {
    let tapsMade = this.playback?.step ?? 0;
    return this.solution?.steps.find((step) => (tapsMade -= step.taps.length) < 0);
  }

  get guide(): Guide {
    const step = this.coachStep;
    return { ...(step && guideTo(step)), marked: this.nextCell, focus: this.focus };
  }

  /** The tiles of the line in hand and those before it, or `undefined` where all tiles matter. */
  get focus(): number[] | undefined {
    const [goal, game] = [this.coachStep?.goal, this.game];
    if (!game || goal === undefined || goal === "finish") return undefined;
    return game.tiles.filter((tile) => {
      const { x, y } = place(game.size, tile - 1);
      return "row" in goal ? y <= goal.row : x <= goal.column || y < game.size.rows - 2;
    });
  }

  readonly tap = (cell: number): void => this.playback?.tap(cell);

  readonly choose = (method: Method): void => {
    this.method = method;
    const [game, earlier] = [this.game, this.#earlier];
    if (!game || !earlier || this.#views[method]) return;
    call("walkthrough", { game: game.id, method }).then((solution) => {
      // The first answer stays, so that a second one cannot move the player.
      if (game !== this.game || this.#views[method]) return;
      const playback = new Playback(game.size, solution.start, solution.taps);
      playback.goTo(earlier[method]);
      this.#views = { ...this.#views, [method]: { solution, playback } };
    }, messages.report);
  };

  #resume(game: Snapshot, earlier: SolutionPlace): void {
    if (game !== this.game) return;
    this.#earlier = earlier;
    // Unless the player has chosen the other view meanwhile.
    this.choose(this.method === "short" ? earlier.method : this.method);
  }

  get #place(): SolutionPlace | null {
    const earlier = this.#earlier;
    if (!earlier) return null;
    const step = (method: Method): number => this.#views[method]?.playback.step ?? earlier[method];
    return { method: this.method, short: step("short"), human: step("human") };
  }

  /** One save at a time, so that scrubbing sends few and the last one wins. */
  async #save(): Promise<void> {
    if (this.#isSaving) return;
    this.#isSaving = true;
    let saved = "";
    while (this.game && this.#place && JSON.stringify(this.#place) !== saved) {
      saved = JSON.stringify(this.#place);
      // The solution can be watched on a full disk too; only the place is lost.
      await call("keep_solution_place", { game: this.game.id, place: this.#place }).catch(() => undefined);
    }
    this.#isSaving = false;
  }
}
