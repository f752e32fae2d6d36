// @vitest-environment happy-dom

import { expect, test, vi } from "vitest";
import { Selection } from "./selection.svelte";

function selecting(chosen: string, move: (chosen: string[], before: string | null) => Promise<unknown>) {
  const selection = new Selection(() => [..."abcde"], move);
  selection.toggle();
  for (const id of chosen) selection.tap(id);
  selection.isMoving = true;
  return selection;
}

test.each([
  ["d", "a", "dabce"],
  ["a", "b", "bacde"],
  ["b", "e", "acdeb"],
  ["ec", "a", "ceabd"],
  ["ad", "c", "bcade"],
])("%s moved to the place of %s gives %s", async (chosen, target, wanted) => {
  let order = "abcde";
  const selection = selecting(chosen, (moved, before) => {
    const rest = [...order].filter((id) => !moved.includes(id)).join("");
    order = before ? rest.replace(before, moved.join("") + before) : rest + moved.join("");
    return Promise.resolve();
  });
  selection.tap(target);
  await vi.waitFor(() => expect(selection.chosen).toEqual([]));
  expect(order).toBe(wanted);
  expect(selection.news).toBe(`Moved to place ${[...wanted].findIndex((id) => chosen.includes(id)) + 1}.`);
});

test("a move that fails, or that goes to its own place, leaves the choice as it was", async () => {
  const move = vi.fn().mockRejectedValue({ code: "storageFull" });
  const selection = selecting("bc", move);
  selection.tap("c");
  expect(move).not.toHaveBeenCalled();
  await selection.change(move);
  expect(selection.chosen).toEqual(["b", "c"]);
});
