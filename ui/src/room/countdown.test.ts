import { beforeEach, expect, test, vi } from "vitest";
import { countdownTo } from "./countdown";

const HOUR = 3_600_000;

beforeEach(() => void vi.useFakeTimers());

test("a clock that is set back does not hold up the countdown", () => {
  const startsAt = Date.now() + 3000;
  const before = countdownTo(startsAt);
  vi.setSystemTime(Date.now() - HOUR);
  const after = countdownTo(startsAt);
  vi.advanceTimersByTime(2000);
  expect([before(), after()]).toEqual([1001, 1001]);
});

test("a countdown that was slept through is over", () => {
  const left = countdownTo(Date.now() + 3000);
  vi.setSystemTime(Date.now() + HOUR);
  expect(left()).toBeLessThan(0);
});
