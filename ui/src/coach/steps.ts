// A step of the coach's, on the board and in words. Hints, the lesson and the solution all use these.

import type { CoachStep, Size, Goal } from "../backend";
import type { Guide } from "../board/guide";
import { place } from "../board/rules";
import { t } from "../text/index.svelte";

/** Lights the step's tile and where it is going. */
export function guideTo(step: CoachStep): Guide {
  return { lit: step.tile, target: step.cell };
}

/** The aim in one sentence. */
export function aimInWords(step: CoachStep, numbers: boolean): string {
  const { aims, lastRowsAims } = t().coach;
  const aim = (isColumn(step.goal) && lastRowsAims[step.kind]) || aims[step.kind];
  return aim(numbers ? step.tile : null);
}

/** The aim with no heading over it, so after the rows it says which part of the method has begun. */
export function hintInWords(step: CoachStep, numbers: boolean): string {
  const aim = aimInWords(step, numbers);
  return step.goal === "finish" || isColumn(step.goal) ? `${partInWords(step)}: ${aim}` : aim;
}

/** What a screen reader is told in place of the lights. */
export function lightsInWords(size: Size, step: CoachStep): string {
  const { x, y } = place(size, step.cell);
  return t().coach.destination(step.tile, y + 1, x + 1);
}

/** The part of the method that a step belongs to. */
export function partInWords({ goal }: CoachStep): string {
  const words = t().solution;
  if (goal === "finish") return words.finish;
  return "row" in goal ? words.row(goal.row) : words.lastTwoRows;
}

function isColumn(goal: Goal): boolean {
  return goal !== "finish" && "column" in goal;
}
