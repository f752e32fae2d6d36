// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { answer, mounted, waiting } from "../../testing/rust.svelte";
import { snapshot, standing } from "../../testing/samples";
import type { CoachStep, Hint, Settings } from "../backend";
import { settings } from "../state/settings.svelte";
import { Hints } from "./hints.svelte";
import { Session } from "./session.svelte";

const STEP: CoachStep = {
  kind: "corner",
  goal: "finish",
  tile: 5,
  cell: 4,
  keep: [],
  arrows: true,
  taps: [7, 8],
};
const SLIDE = { cell: 7, movesLeft: 2, shortest: true } as Hint;
const KINDS = [
  ["coach", () => answer("coach_hint", STEP)],
  ["shortest", () => answer("shortest_hint", SLIDE)],
] as const;

function asked(kind: Settings["hints"]): Hints {
  settings.load({ hints: kind } as Settings);
  const hints = mounted(() => new Hints(new Session(snapshot()))).made;
  hints.ask();
  return hints;
}

function newcomer(): Hints {
  settings.load({ hints: "shortest" } as Settings);
  return mounted(() => new Hints(new Session(snapshot({ showsFirstSlide: true })))).made;
}

test("a newcomer is shown one slide, which is no help", async () => {
  const hints = newcomer();
  await answer("shortest_hint", SLIDE);
  expect([hints.guide, await waiting()]).toEqual([{ marked: 7, wiggling: 7 }, []]);
  hints.session.slide(7);
  await answer("act", standing({ sequence: 1 }));
  expect([hints.guide, await waiting()]).toEqual([{}, []]);
});

test("a newcomer who slides at once is shown nothing", async () => {
  const hints = newcomer();
  await waiting();
  hints.session.slide(3);
  await answer("act", standing({ sequence: 1 }));
  await answer("shortest_hint", SLIDE);
  expect(hints.guide).toEqual({});
});

test("a hint that a newcomer asks for is help", async () => {
  const hints = newcomer();
  await answer("shortest_hint", SLIDE);
  hints.ask();
  await answer("shortest_hint", SLIDE);
  expect(await waiting()).toEqual(["help_seen"]);
  await answer("help_seen", standing({ assisted: true }));
});

test("a figure shows its arrows at the first hint", async () => {
  const hints = asked("coach");
  await answer("coach_hint", STEP);
  expect(hints.guide).toMatchObject({ marked: 7, target: undefined });
  await answer("help_seen", standing({ assisted: true }));
});

test.each(KINDS)("a %s hint counts as help ahead of the slide that follows it", async (kind, arrive) => {
  const hints = asked(kind);
  await arrive();
  expect(hints.step ?? hints.shortest).not.toBeNull();
  hints.session.slide(7);
  expect(await waiting()).toEqual(["help_seen"]);
  await answer("help_seen", standing({ assisted: true }));
  expect([hints.session.standing.assisted, await waiting()]).toEqual([true, ["act"]]);
});

test.each(KINDS)(
  "a %s hint holds up no slide, and is no help once one overtakes it",
  async (kind, arrive) => {
    const hints = asked(kind);
    await waiting();
    hints.session.slide(3);
    await answer("act", standing({ sequence: 1 }));
    await arrive();
    expect([hints.step, hints.shortest, await waiting()]).toEqual([null, null, []]);
  },
);

test.each(KINDS)("a %s hint that comes after the game was left is no help", async (kind, arrive) => {
  asked(kind).session.close();
  await arrive();
  expect(await waiting()).toEqual([]);
});
