// Where the words lie on a card, in pixels. The command line has this too, through scripts/card-words.ts.

/** A paragraph is set at `size`, or smaller until it fits between `top` and `bottom`. */
export interface Slot {
  size: number;
  top: number;
  bottom: number;
}

/** A paragraph shrinks by `step` at a time, down to `smallest`. */
export const TYPE = { lineHeight: 1.3, step: 2, smallest: 12 };

/** The place beside the code, with slots for the title, the facts, how to play and where. */
export const CARD = {
  width: 712,
  height: 440,
  slots: [
    { size: 68, top: 0, bottom: 180 },
    { size: 42, top: 180, bottom: 264 },
    { size: 38, top: 268, bottom: 372 },
    { size: 48, top: 374, bottom: 440 },
  ] satisfies Slot[],
};

export const joined = (...facts: (string | undefined)[]): string => facts.filter(Boolean).join(" · ");
