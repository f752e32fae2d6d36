import { expect, test } from "vitest";
import type { CoachStep, StepKind } from "../backend";
import { outcomeOf } from "./progress";

const BOARD = [1, 5, 7, 4, 2, 0, 8, 6, 3];
const step = (kind: StepKind, tile: number, changes: Partial<CoachStep> = {}) =>
  ({ kind, tile, goal: { row: 0 }, keep: [1], ...changes }) as CoachStep;

test.each([
  [step("park", 2), step("park", 2), "holds"],
  [step("park", 2), step("beside", 3), "done"],
  [step("park", 2), step("park", 7, { goal: { column: 0 } }), "done"],
  [step("park", 2), step("free", 3), "stuck"],
  [step("free", 3), step("park", 2), "strayed"],
  [step("free", 3), step("turn", 3), "done"],
  [step("turn", 3), step("beside", 3), "strayed"],
  [step("corner", 6), step("corner", 8), "holds"],
])("%j, followed by %j, is %s", (held, next, outcome) => {
  expect(outcomeOf(held, BOARD, BOARD, next)).toBe(outcome);
});

test("moving a tile that was to be left alone is named, whatever else was reached", () => {
  const after = [4, 1, 2, 0, 5, 7, 8, 6, 3];
  expect(outcomeOf(step("park", 2), BOARD, after, step("bring", 1))).toEqual({ broke: 1 });
});
