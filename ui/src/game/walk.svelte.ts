import { messages } from "../app/messages.svelte";
import { call, type Method, type Size, type Snapshot, type Solution, type StageGoal } from "../backend";
import { lineFrom, place, slid } from "../board/rules";

type BoardAt = (step: number) => number[];

/** A player's way through the solutions of a game that they gave up. */
export class Walk {
  method: Method = $state("short");
  step = $state(0);
  #solutions: Partial<Record<Method, { solution: Solution; boardAt: BoardAt }>> = $state.raw({});
  #game: Snapshot | null = null;

  /** Starts from this game's board, or with `null` forgets the solutions. */
  begin(game: Snapshot | null): void {
    [this.#game, this.#solutions] = [game, {}];
    this.choose("short");
  }

  /** `undefined` while the solver is at work. */
  get solution(): Solution | undefined {
    return this.#solutions[this.method]?.solution;
  }

  get steps(): number {
    return this.solution?.taps.length ?? 0;
  }

  get tiles(): number[] | undefined {
    return this.#solutions[this.method]?.boardAt(this.step);
  }

  get nextCell(): number | undefined {
    return this.solution?.taps[this.step];
  }

  get isDone(): boolean {
    return this.step === this.solution?.taps.length;
  }

  /** What the next tap works toward, in the human method. */
  get goal(): StageGoal | undefined {
    return this.solution?.stages.filter((stage) => stage.start <= this.step).pop()?.goal;
  }

  /** The tiles of the goal's line and those before it, or `undefined` where all tiles matter. */
  get focus(): number[] | undefined {
    const [goal, game] = [this.goal, this.#game];
    if (!game || goal === undefined || goal === "finish") return undefined;
    return game.tiles.filter((tile) => {
      const { x, y } = place(game.size, tile - 1);
      return "row" in goal ? y <= goal.row : x <= goal.column;
    });
  }

  goTo(step: number): void {
    this.step = Math.min(Math.max(step, 0), this.steps);
  }

  readonly choose = (method: Method): void => {
    [this.method, this.step] = [method, 0];
    if (this.#game && !this.#solutions[method]) this.#fetch(this.#game, method);
  };

  #fetch(game: Snapshot, method: Method): void {
    const { id, size, tiles } = game;
    call("solve", { game: id, method }).then((solution) => {
      if (game !== this.#game) return;
      // The first answer stays, so that a second one cannot change the steps under the player.
      this.#solutions = {
        [method]: { solution, boardAt: boardsAlong(size, tiles, solution.taps) },
        ...this.#solutions,
      };
    }, messages.report);
  }
}

/** The board after any number of taps. Each is worked out when it is first wanted. */
function boardsAlong(size: Size, start: number[], taps: number[]): BoardAt {
  const boards = [start];
  let last = start;
  return (step) => {
    for (const cell of taps.slice(boards.length - 1, step)) {
      const line = lineFrom(size, last, cell);
      boards.push((last = line ? slid(last, line) : last));
    }
    return boards[step] ?? last;
  };
}
