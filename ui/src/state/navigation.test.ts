// @vitest-environment happy-dom

import { beforeEach, expect, test, vi } from "vitest";
import { answer, refuse, waiting } from "../../testing/rust.svelte";
import { GAME, snapshot } from "../../testing/samples";
import { call } from "../backend";
import { messages } from "./messages.svelte";
import { navigation } from "./navigation.svelte";

beforeEach(() => navigation.go({ name: "home" }));

function reviewFromHistory(): void {
  navigation.open({ name: "history" });
  navigation.open({ name: "game", snapshot: snapshot() });
  navigation.open({ name: "review", game: GAME });
}

test("Back retraces the screens that were opened, skips those replaced, and ends at home", () => {
  navigation.open({ name: "settings" });
  navigation.open({ name: "about" });
  navigation.replace({ name: "licences" });
  const names = [1, 2, 3].map(() => (navigation.back(), navigation.screen?.name));
  expect(names).toEqual(["settings", "home", "home"]);
});

test("Back to a game shows it as it stands now", async () => {
  reviewFromHistory();
  navigation.back();
  await answer("read_game", snapshot({ played: 2 }));
  expect(navigation.screen).toMatchObject({ name: "game", snapshot: { played: 2 } });
});

test("Back twice while a game is being read goes back one screen", async () => {
  reviewFromHistory();
  navigation.back();
  navigation.back();
  while ((await waiting()).length > 0) await answer("read_game", snapshot());
  expect(navigation.screen?.name).toBe("game");
  navigation.back();
  expect(navigation.screen?.name).toBe("history");
});

test("Back passes over a game that has been deleted", async () => {
  reviewFromHistory();
  navigation.back();
  await refuse("read_game", { code: "missing" });
  expect([navigation.screen?.name, messages.current]).toEqual(["history", null]);
});

test("a game that starts after its screen was left is not shown", async () => {
  navigation.open({ name: "daily" });
  void navigation.play(call("start_daily", { date: "2027-01-31" }));
  navigation.back();
  await answer("start_daily", snapshot());
  expect(navigation.screen?.name).toBe("home");
});

test("a late answer is dropped, and a late failure is not reported", async () => {
  const then = vi.fn();
  void navigation.after(call("details"), then);
  void navigation.after(call("home"), then);
  navigation.open({ name: "settings" });
  await answer("details", "late");
  await refuse("home", { code: "storageDamaged" });
  expect([then.mock.calls, messages.current]).toEqual([[], null]);
});

test("a failure is reported on its own screen, and goes with it", async () => {
  void navigation.play(call("read_game", { game: GAME }));
  await refuse("read_game", { code: "missing" });
  expect(messages.current).toEqual({ code: "missing" });
  navigation.open({ name: "settings" });
  expect(messages.current).toBeNull();
});
