/** What a hint, a lesson or a solution points out on a board. */
export interface Guide {
  /** The cell to tap next. */
  marked?: number;
  /** A cell to tap, whose line leans toward the gap a few times. */
  wiggling?: number;
  /** The tile that is being spoken of. */
  lit?: number;
  /** The cell where that tile is going. */
  target?: number;
  /** The tiles to leave alone. */
  kept?: readonly number[];
}
