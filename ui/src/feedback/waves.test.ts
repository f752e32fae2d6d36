import { expect, test } from "vitest";
import { samplesOf } from "./waves";

const loudest = (samples: Float32Array): number =>
  samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

test.each(["slide", "row", "count", "go", "win"] as const)(
  "the %s sound is soft, and has no click at either end",
  (sound) => {
    for (const rate of [44_100, 48_000]) {
      const samples = samplesOf(sound, rate);
      expect(loudest(samples)).toBeGreaterThan(0.1);
      expect(loudest(samples)).toBeLessThan(0.3);
      expect(loudest(samples.slice(0, 10))).toBeLessThan(0.01);
      expect(loudest(samples.slice(-100))).toBeLessThan(0.001);
    }
  },
);

test("the countdown ticks on the C above middle C, at any rate", () => {
  for (const rate of [44_100, 48_000]) {
    const fifth = samplesOf("count", rate).slice(0, rate / 5);
    const rises = fifth.filter((sample, index) => sample > 0 && fifth[index - 1]! <= 0).length;
    expect(Math.abs(rises * 5 - 523)).toBeLessThan(5);
  }
});
