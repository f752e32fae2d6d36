import type { Size } from "../backend";
import { afterTap } from "../board/taps";

/** A place in a list of taps: a solution, or a game that is replayed. */
export class Playback {
  readonly taps: number[];
  #step = $state(0);
  readonly #size: Size;
  /** The board after each number of taps, as far as any has been wanted. */
  readonly #boards: number[][];
  #furthest: number[];

  constructor(size: Size, start: number[], taps: number[]) {
    this.#size = size;
    this.taps = taps;
    this.#boards = [start];
    this.#furthest = start;
  }

  get step(): number {
    return this.#step;
  }

  get tiles(): number[] {
    return this.boardAt(this.#step);
  }

  get nextCell(): number | undefined {
    return this.taps[this.#step];
  }

  goTo(step: number): void {
    this.#step = Math.min(Math.max(step, 0), this.taps.length);
  }

  /** Only the arrowed tile moves. */
  readonly tap = (cell: number): void => {
    if (cell === this.nextCell) this.#step += 1;
  };

  boardAt(step: number): number[] {
    for (const cell of this.taps.slice(this.#boards.length - 1, step)) {
      this.#furthest = afterTap(this.#size, this.#furthest, cell);
      this.#boards.push(this.#furthest);
    }
    return this.#boards[step] ?? this.#furthest;
  }
}
