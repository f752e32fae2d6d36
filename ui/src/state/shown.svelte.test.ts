// @vitest-environment happy-dom

import { beforeEach, expect, test, vi } from "vitest";
import { answer, mounted, waiting } from "../../testing/rust.svelte";
import { GAME, news, OTHER_GAME, snapshot, standing } from "../../testing/samples";
import { requests } from "../../testing/shell";
import { call } from "../backend";
import { Session } from "../game/session.svelte";
import { live } from "./live.svelte";
import { messages } from "./messages.svelte";
import { reportShownGames, showGame } from "./shown.svelte";

function setHidden(hidden: boolean): void {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

/** A page with `GAME` on screen, of which Rust has heard. */
async function playing(): Promise<{ session: Session; leave: () => void }> {
  const session = new Session(snapshot());
  const { unmount } = mounted(() => showGame(GAME, session.confirm));
  mounted(() => reportShownGames(() => 40));
  await answer("show", [standing()]);
  return { session, leave: unmount };
}

beforeEach(() => setHidden(false));

test("nothing is said before the first screen is up, and visits count on from the launch's", async () => {
  let launchVisit: number | null = $state(null);
  mounted(() => reportShownGames(() => launchVisit));
  expect(await waiting()).toEqual([]);
  mounted(() => showGame(GAME));
  launchVisit = 40;
  expect(await answer("show", [])).toEqual({ games: [GAME], visible: true, visit: 41 });
  mounted(() => showGame(OTHER_GAME));
  expect(await answer("show", [])).toEqual({ games: [GAME, OTHER_GAME], visible: true, visit: 42 });
});

test("a page that loads hidden says so, and its game hears when the clock starts", async () => {
  setHidden(true);
  const hear = vi.fn();
  mounted(() => showGame(GAME, hear));
  mounted(() => reportShownGames(() => 0));
  expect(await answer("show", [])).toMatchObject({ games: [GAME], visible: false });
  setHidden(false);
  const running = standing({ clockRunning: true });
  expect(await answer("show", [standing({ game: OTHER_GAME }), running])).toMatchObject({ visible: true });
  expect(hear.mock.calls).toEqual([[running]]);
});

test("Rust hears of a game's slides, then that it was left, then of the next screen's reading", async () => {
  const { session, leave } = await playing();
  session.slide(3);
  call("home").catch(messages.report);
  leave();
  expect(await waiting()).toEqual(["act"]);
  await answer("act", standing());
  expect(await waiting()).toEqual(["show"]);
  expect(await answer("show", [])).toMatchObject({ games: [] });
  expect(await waiting()).toEqual(["home"]);
});

test("a game that passes from one component to another never leaves the screen", async () => {
  const { leave } = await playing();
  leave();
  mounted(() => showGame(GAME));
  mounted(() => showGame(GAME));
  expect(await waiting()).toEqual([]);
});

test("a core that has started anew is told again", async () => {
  await playing();
  void live.follow(news({ version: 9 }));
  await answer("watch", news({ version: 10 }));
  expect(await waiting()).toEqual(["watch"]);
  await answer("watch", news({ version: 1 }));
  expect(await answer("show", [])).toMatchObject({ games: [GAME] });
  // It watches for ever, so its last request is dropped rather than refused.
  expect(requests.pop()?.name).toBe("watch");
});
