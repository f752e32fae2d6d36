// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { answer, mounted, refuse } from "../../testing/rust.svelte";
import { snapshot } from "../../testing/samples";
import type { Walkthrough } from "../backend";
import { Walk } from "./walk.svelte";

const SOLUTION: Walkthrough = { start: snapshot().start, taps: [7, 8], moves: 2, proof: null, steps: [] };

function begun(): Walk {
  const walk = mounted(() => new Walk()).made;
  walk.begin(snapshot());
  return walk;
}

test("a solution opens in the view and at the step where it was left, and keeps the next", async () => {
  const walk = begun();
  const place = { method: "coach", short: 2, coach: 1 } as const;
  await answer("solution_place", place);
  expect(await answer("walkthrough", SOLUTION)).toMatchObject({ method: "coach" });
  expect(walk.nextCell).toBe(8);
  walk.tap(8);
  await answer("keep_solution_place", null);
  expect(await answer("keep_solution_place", null)).toMatchObject({ place: { ...place, coach: 2 } });
});

test("a solution that fails says so, and can be looked for again", async () => {
  const walk = begun();
  await refuse("solution_place", { code: "storageDamaged" });
  expect(walk.hasFailed).toBe(true);
  walk.retry();
  expect(walk.hasFailed).toBe(false);
  await answer("solution_place", { method: "short", short: 0, coach: 0 });
  await refuse("walkthrough", { code: "workerCrashed" });
  expect(walk.hasFailed).toBe(true);
  walk.retry();
  await answer("walkthrough", SOLUTION);
  expect([walk.hasFailed, walk.nextCell]).toEqual([false, 7]);
});
