// @vitest-environment happy-dom

import { expect, test, vi } from "vitest";
import type { CardId } from "../backend";
import { Cards } from "./cards.svelte";

const call = vi.hoisted(() => vi.fn<(name: string, args: object) => Promise<boolean>>());
vi.mock("../backend", () => ({ call, asFault: (fault: unknown) => fault }));
vi.mock("../state/platform.svelte", () => ({ platform: { mostShared: 10 } }));

const ids = Array.from({ length: 23 }, (_, index) => index as CardId);

test("a set goes ten at a tap, a cancelled share is offered again, and the link comes last", async () => {
  const cards = new Cards(() => Promise.resolve(ids));
  for (const isSent of [true, false, true, true]) {
    call.mockResolvedValueOnce(isSent);
    await cards.send("share", "link");
  }
  expect(call.mock.calls.splice(0).map(([, args]) => args)).toEqual([
    { cards: ids.slice(0, 10), text: null },
    { cards: ids.slice(10, 20), text: null },
    { cards: ids.slice(10, 20), text: null },
    { cards: ids.slice(20), text: "link" },
  ]);
  expect([cards.sentBy, cards.gone]).toEqual(["share", 0]);
});

test("nothing is shared once its sheet has been closed", async () => {
  const cards = new Cards(() => Promise.resolve(ids));
  const close = cards.open();
  const sending = cards.send("share");
  close();
  await sending;
  expect(call).not.toHaveBeenCalled();
});
