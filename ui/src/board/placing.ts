// Where tiles are drawn. A moving finger is followed here, straight on the elements, because passing each of
// its steps through the components would take a good part of a slow phone's frame.

import type { Size } from "../backend";
import type { Drag } from "./gestures";
import { place, STEPS } from "./rules";

/** How much larger a tile is in the hand, as if it were lifted. */
const LIFT = 1.045;

/** The transform that puts a tile on a cell, or on its way from there. */
export function over(size: Size, cell: number, drag?: Drag): string {
  const { x, y } = place(size, cell);
  if (!drag) return `translate(${x * 100}%, ${y * 100}%) scale(1)`;
  const step = STEPS[drag.line.direction];
  return `translate(${(x + step.x * drag.progress) * 100}%, ${(y + step.y * drag.progress) * 100}%) scale(${LIFT})`;
}

/** The tiles that a finger holds. */
export class Hand {
  #held: HTMLElement[] = [];

  /** Makes `tiles`, one for each cell of the line, follow the finger. */
  move(size: Size, drag: Drag, tiles: HTMLElement[]): void {
    tiles.forEach((tile, index) => {
      if (!this.#held.includes(tile)) tile.toggleAttribute("data-held", true);
      tile.style.transform = over(size, drag.line.cells[index] ?? 0, drag);
    });
    this.#keepOnly(tiles);
  }

  /** The tiles glide to their cells. */
  release(): void {
    this.#keepOnly([]);
  }

  #keepOnly(tiles: HTMLElement[]): void {
    for (const tile of this.#held.filter((tile) => !tiles.includes(tile))) {
      tile.removeAttribute("data-held");
      tile.style.transform = tile.dataset.place ?? "";
    }
    this.#held = tiles;
  }
}
