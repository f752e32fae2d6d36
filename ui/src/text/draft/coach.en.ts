import type { StepKind } from "../../backend";

/** A tile by its number, or with numbers off the one that is lit. */
const tile = (number: number | null): string => (number === null ? "this tile" : `tile ${number}`);
const moves = (count: number): string => (count === 1 ? "1 move" : `${count} moves`);

type Aim = (number: number | null) => string;

const aims: Record<StepKind, Aim> = {
  bring: (n) => `Bring ${tile(n)} home, leaving the placed ones alone.`,
  park: (n) => `Park ${tile(n)} in the corner: the last two go in together.`,
  beside: (n) => `Bring ${tile(n)} right under the parked one.`,
  turn: (n) => `Turn ${tile(n)} and the parked one in together.`,
  near: (n) => `Bring ${tile(n)} near the corner, ready to be parked.`,
  free: (n) => `Free ${tile(n)} first, or it will end up trapped.`,
  corner: () => "Circle the three tiles until they are home.",
};

const lastRowsAims: Partial<Record<StepKind, Aim>> = {
  park: (n) => `Park ${tile(n)} just above its home.`,
  beside: (n) => `Bring ${tile(n)} beside the parked one.`,
  near: (n) => `Bring ${tile(n)} near its column.`,
};

export const coach = {
  coach: {
    aims,
    lastRowsAims,
    destination: (number: number, row: number, column: number): string =>
      `Tile ${number} goes to row ${row}, column ${column}.`,
    more: "Hint again for arrows.",
    done: "That step is done.",
  },

  solution: {
    lastTwoRows: "Last two rows",
    playFromHere: "Play from here",
  },

  lesson: {
    title: "How to solve it",
    offer: "Learn the trick in two minutes",
    decline: "No thanks",
    skip: "Skip",
    next: "Next",
    finish: "Finish",
    progress: (number: number, count: number): string => `${number} of ${count}`,
    done: "Well done!",
    allDone: "That is the whole method. In a game, Hint names the next step.",
    techniques: {
      bring: {
        name: "Bring a tile home",
        how: "Start with the top row. Move the gap in front of a tile, slide it, and go round again.",
      },
      park: {
        name: "Park the last but one",
        how: "The end of a row has no room to fill alone. So first put the last but one in the corner.",
      },
      beside: {
        name: "Bring the last beside it",
        how: "Now fetch the row’s last tile, without moving the parked one.",
      },
      turn: {
        name: "Turn the two in",
        how: "Take the gap round to the parked tile’s home. Both tiles then slide in.",
      },
      free: {
        name: "Free a trapped tile",
        how: "Sometimes the last tile gets stuck behind the parked one. Take it well away, then park again.",
      },
      lastRows: {
        name: "The last two rows",
        how: "Do these a column at a time, with the same trick on its side: park, bring, turn.",
      },
      corner: {
        name: "The last corner",
        how: "Three tiles are left. Circle them and the picture comes right.",
      },
    },
  },

  review: {
    open: "Review",
    title: "Review",
    copy: "Copy",
    copied: "The shuffle and the moves are copied.",
    notCopied: "They could not be copied.",
    working: "Working it out…",
    empty: "No tile was moved in this game.",
    graph: (isExact: boolean): string => (isExact ? "Moves from solved" : "Moves from solved, an estimate"),
    distance: (count: number, isExact: boolean): string =>
      `${isExact ? "" : "about "}${moves(count)} from solved`,
    pace: (tapsPerSecond: string): string => `${tapsPerSecond} taps a second`,
    stages: "Stage by stage",
    rest: "The whole picture at once",
    unfinished: "not finished",
    shortWay: (count: number): string => `Short way: ${moves(count)}`,
    costliest: "Costliest",
    advice: (stage: string, count: number): string =>
      `${stage} cost you most: ${moves(count)} could be saved.`,
    noneCostly: "No stage cost you much. Well played!",
    show: "Show me",
    retry: "Try it again",
    backToGame: "Back to my game",
  },

  paste: {
    title: "Paste a board",
    field: "Board",
    how: "Write the tiles row by row, with / between the rows and 0 for the gap. What Copy gives in a review works too.",
    play: "Play",
    problems: {
      empty: "Paste or type a board first.",
      notATile: (word: string): string => `“${word}” is not a tile. Use numbers, with 0 for the gap.`,
      ragged: (row: number): string => `Row ${row} is not as long as the first row.`,
      size: "A board has 3 to 10 rows of 3 to 10 tiles, with / between the rows.",
      tooHigh: (number: number): string => `Tile ${number} is too high for a board of this size.`,
      repeated: (twice: number, missing: number): string =>
        `${twice} is there twice, and ${missing} is missing.`,
      unsolvable: "No slides can solve this board. Swap two tiles and it can be done.",
      solved: "This board is solved already.",
    },
  },
};
