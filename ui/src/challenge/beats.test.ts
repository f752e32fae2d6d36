import { expect, test } from "vitest";
import { beats } from "./beats";

const THEIRS = { moves: 20, timeMs: 9000, assisted: false };

test.each([
  [{ moves: 19, timeMs: 60_000 }, true],
  [{ moves: 21, timeMs: 1000 }, false],
  [{ timeMs: 8999 }, true],
  [{}, false],
  [{ moves: 10, assisted: true }, false],
])("a score that differs by %o beats the sender's: %s", (changes, isBetter) => {
  expect(beats({ ...THEIRS, ...changes }, THEIRS)).toBe(isBetter);
});
