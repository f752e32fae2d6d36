// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { answer, mounted, refuse, waiting } from "../../testing/rust.svelte";
import { news, snapshot } from "../../testing/samples";
import type { Arrival, ArrivalId, Gift, PictureId, RoomView, Waiting } from "../backend";
import { live } from "../state/live.svelte";
import { navigation } from "../state/navigation.svelte";
import { Arrivals } from "./arrivals.svelte";

const [FIRST, SECOND] = [1 as ArrivalId, 2 as ArrivalId];
const photo = (id: ArrivalId): Arrival => ({ id, kind: "photo", picture: `photo ${id}` as PictureId });

function following(kinds: Waiting["kind"][], room: RoomView | null = null): Arrivals {
  live.current = news({
    room,
    waiting: kinds.map((kind, index) => ({ id: (index + 1) as ArrivalId, kind })),
  });
  navigation.goHome();
  const arrivals = new Arrivals();
  mounted(() => arrivals.follow());
  return arrivals;
}

test("a second photo is told, and replaces neither the first nor the game that it led to", async () => {
  const arrivals = following(["picture", "picture"]);
  expect(await answer("take_arrival", photo(FIRST))).toEqual({ id: FIRST });
  expect([await waiting(), arrivals.delay]).toEqual([[], "behind"]);

  navigation.replace({ name: "game", snapshot: snapshot() });
  expect(await answer("finish_arrival", null)).toEqual({ id: FIRST });
  expect([await waiting(), arrivals.delay]).toEqual([[], "behind"]);

  navigation.back();
  expect(await answer("take_arrival", photo(SECOND))).toEqual({ id: SECOND });
  expect([navigation.screen, arrivals.delay]).toEqual([{ name: "setup", picture: "photo 2" }, null]);
});

test("a picture follows on from a link's page, which Back returns to", async () => {
  following(["challengeLink", "picture"]);
  await answer("take_arrival", { id: FIRST, kind: "challengeLink", from: "Mo" });
  await answer("take_arrival", photo(SECOND));
  navigation.back();
  expect(await answer("finish_arrival", null)).toEqual({ id: SECOND });
  expect([navigation.screen?.name, await waiting()]).toEqual(["wayIn", []]);
});

test("once a card is in, its link is finished, and more of its set follow on", async () => {
  const gift = (id: number): Arrival => ({ id: id as ArrivalId, kind: "gift", gift: { number: id } as Gift });
  following(["challengeLink", "picture", "picture"]);
  await answer("take_arrival", { id: FIRST, kind: "challengeLink", from: "Mo" });
  await answer("take_arrival", gift(2));
  expect(await answer("finish_arrival", null)).toEqual({ id: FIRST });
  await answer("take_arrival", gift(3));
  expect(await answer("finish_arrival", null)).toEqual({ id: SECOND });
  expect(navigation.screen).toEqual({ name: "gift", gift: { number: 3 } });
  navigation.back();
  expect(navigation.screen).toEqual({ name: "home" });
  await answer("finish_arrival", null);
});

test("in a room a picture waits and is told, and an invitation passes it", async () => {
  const arrivals = following(["picture", "invitation"], {} as RoomView);
  expect(await answer("take_arrival", null)).toEqual({ id: SECOND });
  expect([await waiting(), arrivals.delay]).toEqual([[], "inRoom"]);
  arrivals.dismissDelay();
  expect(arrivals.delay).toBeNull();
});

test("one that cannot be taken is not asked for again, and holds up no other", async () => {
  following(["picture", "picture"]);
  await refuse("take_arrival", { code: "downloadFailed" });
  expect(await answer("take_arrival", null)).toEqual({ id: SECOND });
  expect(await waiting()).toEqual([]);
});

test("a picked challenge is shown once, though the queue lists it before the gallery answers", async () => {
  const arrivals = following(["picture"]);
  arrivals.isPicking = true;
  expect([await waiting(), arrivals.delay]).toEqual([[], null]);
  arrivals.isPicking = false;
  arrivals.show({ id: FIRST, kind: "brokenChallenge", fault: { code: "challengeCutOff" } });
  expect([await waiting(), arrivals.delay]).toEqual([[], null]);
});
