import { shell } from "#shell";
import pLimit from "p-limit";
import { tick } from "svelte";
import type { Foreseen } from "./shell";
import type { Commands, Fault, WishId } from "./types";

type Arguments<Name extends keyof Commands> =
  Record<string, never> extends Commands[Name]["args"]
    ? [args?: Commands[Name]["args"]]
    : [args: Commands[Name]["args"]];

export type Call = <Name extends keyof Commands>(
  name: Name,
  ...args: Arguments<Name>
) => Promise<Commands[Name]["answer"]>;

/** A browser allows all but `watch` only during the tap that asked for them. */
const NEVER_WAIT: (keyof Commands)[] = [
  "open_backup",
  "pick_photos",
  "save_cards",
  "share",
  "share_cards",
  "watch",
];

/** What the page has drawn and Rust has yet to hear of: slides, and which games are on screen. */
const queue = pLimit(1);

const callNow: Call = (name, ...[args]) => shell.call(name, args ?? {}) as Promise<never>;

/**
 * Runs one of Rust's commands, and rejects with a `Fault`. It is sent once Rust has caught up with what is on
 * screen, so no screen reads a game whose last slides are still on their way. It holds nothing up itself.
 */
export const call: Call = async (name, ...args) => {
  if (!NEVER_WAIT.includes(name)) {
    // A change of screen joins the queue when its effects run.
    await tick();
    await queue(() => undefined);
  }
  return callNow(name, ...args);
};

/** Runs `task` alone, after those before it. It must use the `call` that it is given: the other waits for it. */
export function enqueue(task: (call: Call) => Promise<void>): Promise<void> {
  return queue(task, callNow);
}

export const foreseeLaunch = async (): Promise<Foreseen | undefined> => shell.foreseeLaunch?.();

/** Hands over the file that answers `wish`. With no wish, it arrives as one that was shared to the app does. */
export const receiveFile = (file: Blob, wish?: WishId): Promise<void> => shell.receiveFile(file, wish);

/** A shell's own failures are errors or plain strings. */
export function asFault(error: unknown): Fault {
  const isFault = typeof error === "object" && error !== null && "code" in error && !(error instanceof Error);
  return isFault ? (error as Fault) : { code: "unexpected", detail: String(error) };
}
