// Plays Rust's part for a unit test. Importing it fakes the timers, so that a test can let everything settle.

import { afterEach, beforeEach, expect, vi } from "vitest";
import type { Commands, Fault } from "../src/backend/types";
import { messages } from "../src/state/messages.svelte";
import { requests, type Request } from "./shell";

const unmounts: (() => void)[] = [];

beforeEach(() => void vi.useFakeTimers());
afterEach(async () => {
  for (const unmount of unmounts.splice(0)) unmount();
  // A request that was left waiting would hold up the next test's.
  while ((await waiting()).length > 0) requests.shift()?.reject({ code: "cancelled" });
  messages.clearFault();
});

/** The commands that Rust has and has not answered, once the page has nothing left to do. */
export async function waiting(): Promise<string[]> {
  await vi.runAllTimersAsync();
  return requests.map(({ name }) => name);
}

async function reply(name: string, how: (request: Request) => void): Promise<object> {
  const names = await waiting();
  expect(names).toContain(name);
  const [request] = requests.splice(names.indexOf(name), 1) as [Request];
  how(request);
  await waiting();
  return request.args;
}

/** Answers the oldest request of this name, and resolves to its arguments. */
export function answer<Name extends keyof Commands>(
  name: Name,
  value: Commands[Name]["answer"],
): Promise<object> {
  return reply(name, ({ resolve }) => resolve(value));
}

export function refuse(name: keyof Commands, fault: Fault): Promise<object> {
  return reply(name, ({ reject }) => reject(fault));
}

/** Runs `start` as a component's script would be run. It ends with the test, or earlier by `unmount`. */
export function mounted<Made>(start: () => Made): { made: Made; unmount: () => void } {
  let made!: Made;
  const unmount = $effect.root(() => void (made = start()));
  unmounts.push(unmount);
  return { made, unmount };
}
