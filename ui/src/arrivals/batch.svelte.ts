import type { Adding } from "../backend";

/** How many summaries of a batch are on screen. With none, whoever began the batch must tell of it. */
export const summaries = $state({ shown: 0 });

/** Whether a batch that is over held nothing but cards, whose arrivals say all that there is to say. */
export const wasOnlyCards = ({ isOver, cards, doubles, added, known, skipped, left }: Adding): boolean =>
  isOver && cards + doubles > 0 && added + known + skipped.length + left === 0;
