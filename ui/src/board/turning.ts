// A board may be drawn turned, for someone across a table. Its gestures are worked out as that player sees them.

import type { Point } from "./crop";

/** A point of the window, on the axes of something that is turned clockwise by `quarterTurns`. */
export function unturned({ x, y }: Point, quarterTurns: number): Point {
  return quarterTurns === 0 ? { x, y } : unturned({ x: y, y: -x }, quarterTurns - 1);
}

/** The top left corner of a turned box, on its own axes. */
export function cornerOf({ left, top, right, bottom }: DOMRect, quarterTurns: number): Point {
  const one = unturned({ x: left, y: top }, quarterTurns);
  const other = unturned({ x: right, y: bottom }, quarterTurns);
  return { x: Math.min(one.x, other.x), y: Math.min(one.y, other.y) };
}
