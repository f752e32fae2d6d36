export const COUNTDOWN_SECONDS = 3;

/**
 * Gives the milliseconds that are left until `startsAt`. The time of day can be set back and the steady clock
 * stands still in sleep, so the one that has run further is right.
 */
export function countdownTo(startsAt: number): () => number {
  const byTimeOfDay = (): number => startsAt + 1 - Date.now();
  const deadline = performance.now() + Math.min(byTimeOfDay(), COUNTDOWN_SECONDS * 1000 + 1);
  return () => Math.min(byTimeOfDay(), deadline - performance.now());
}
