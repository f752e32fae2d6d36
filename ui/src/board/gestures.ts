// Turns pointers into slides, with no DOM. Any number of fingers may be down: none waits for another to
// lift, so two thumbs can overlap and a resting palm blocks nothing.

import { STEPS, type Line } from "./rules";

/** A pointer's position in CSS pixels from the window's corner, and the time in milliseconds. */
export interface Sample {
  x: number;
  y: number;
  time: number;
}

/** A line that is following a finger. `progress` runs from 0 to 1 across one cell. */
export interface Drag {
  line: Line;
  progress: number;
}

export interface Surface {
  cellPixels(): number;
  lineFrom(cell: number): Line | null;
  show(drag: Drag | null): void;
  slide(cell: number): void;
}

interface Press {
  cell: number;
  start: Sample;
  recent: Sample[];
  /** Whether it has gone too far to be a tap. */
  travelled: boolean;
  /** Whether the board changed while it was down. */
  overtaken: boolean;
}

/** Under this, a finger is trembling. */
const TREMOR_PIXELS = 3;
/** Quick taps skid about this far. */
const TAP_PIXELS = 10;
/** A finger that stays put for longer than this is resting. */
const REST_MS = 300;
const PALM_MS = 1000;
const FLICK_PIXELS_PER_MS = 0.3;
/** A flick is judged on its last moments only. */
const FLICK_WINDOW_MS = 80;

export class Gestures {
  readonly #surface: Surface;
  readonly #presses = new Map<number, Press>();
  #dragging: Press | null = null;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  down(pointer: number, cell: number, at: Sample): void {
    this.cancel(pointer);
    this.#presses.set(pointer, { cell, start: at, recent: [at], travelled: false, overtaken: false });
  }

  move(pointer: number, at: Sample): void {
    const press = this.#presses.get(pointer);
    if (!press) return;
    track(press, at);
    const line = this.#surface.lineFrom(press.cell);
    if (!line || this.#mustYield(press, at)) return;
    const pixels = along(line, press.start, at);
    if (press !== this.#dragging && pixels < TREMOR_PIXELS) return;
    this.#dragging = press;
    this.#surface.show({ line, progress: Math.min(Math.max(pixels / this.#surface.cellPixels(), 0), 1) });
  }

  up(pointer: number, at: Sample): void {
    const press = this.#presses.get(pointer);
    if (!press) return;
    track(press, at);
    const line = this.#surface.lineFrom(press.cell);
    const slides =
      !this.#mustYield(press, at) && (!press.travelled || (line && this.#commits(press, line, at)));
    this.cancel(pointer);
    if (slides) this.#surface.slide(press.cell);
  }

  /** The system took the pointer: its line springs back. */
  cancel(pointer: number): void {
    if (this.#presses.get(pointer) === this.#dragging) this.#release();
    this.#presses.delete(pointer);
  }

  /** After a rotation or a lost focus, no position means what it did. */
  reset(): void {
    this.#presses.clear();
    this.#release();
  }

  /** The tiles moved, so a line in hand is no longer there. Taps that are under way still count. */
  boardChanged(): void {
    for (const [pointer, press] of this.#presses) {
      if (press.travelled) this.#presses.delete(pointer);
      press.overtaken = true;
    }
    this.#release();
  }

  #release(): void {
    if (this.#dragging) this.#surface.show(null);
    this.#dragging = null;
  }

  /** A hand that rested through a slide has no say, and a second touch does not interrupt a drag. */
  #mustYield(press: Press, at: Sample): boolean {
    if (press.overtaken && at.time - press.start.time > REST_MS) return true;
    const other = this.#dragging;
    if (!other?.travelled || other === press) return false;
    // What has held a line this long before the finger came down is a palm.
    return press.start.time - other.start.time < PALM_MS;
  }

  /** A flick decides, either way, because quick players lift off before the halfway point. */
  #commits(press: Press, line: Line, at: Sample): boolean {
    const from = press.recent[0] ?? at;
    const speed = along(line, from, at) / Math.max(at.time - from.time, 1);
    const pixels = along(line, press.start, at);
    const cell = this.#surface.cellPixels();
    if (Math.abs(speed) >= FLICK_PIXELS_PER_MS && pixels < cell) return speed > 0 && pixels > TREMOR_PIXELS;
    return pixels > cell / 2;
  }
}

function track(press: Press, at: Sample): void {
  press.travelled ||= Math.hypot(at.x - press.start.x, at.y - press.start.y) > TAP_PIXELS;
  press.recent = [...press.recent.filter((sample) => at.time - sample.time <= FLICK_WINDOW_MS), at];
}

function along(line: Line, from: Sample, to: Sample): number {
  const step = STEPS[line.direction];
  return (to.x - from.x) * step.x + (to.y - from.y) * step.y;
}
