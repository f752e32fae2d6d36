// @vitest-environment happy-dom

import { flushSync } from "svelte";
import { expect, onTestFinished, test, vi } from "vitest";
import { mounted } from "../../testing/rust.svelte";
import { lagging } from "./later.svelte";

test("a lagging value waits for as long as it must, and then is the latest", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let value = $state(0);
  let isDragging = true;
  const read = () => value;
  const follower = mounted(() => lagging(read, () => isDragging)).made;

  for (const next of [1, 2]) {
    value = next;
    flushSync();
    vi.advanceTimersByTime(5000);
  }
  expect(follower.current).toBe(0);
  isDragging = false;
  vi.runAllTimers();
  expect(follower.current).toBe(2);

  value = 3;
  flushSync();
  expect(follower.current).toBe(2);
  vi.runAllTimers();
  expect(follower.current).toBe(3);
});
