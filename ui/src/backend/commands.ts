import { shell } from "#shell";
import type { Commands, Fault } from "./types";

type Arguments<Name extends keyof Commands> =
  Record<string, never> extends Commands[Name]["args"]
    ? [args?: Commands[Name]["args"]]
    : [args: Commands[Name]["args"]];

/** Runs one of Rust's commands. It rejects with a `Fault`. */
export function call<Name extends keyof Commands>(
  name: Name,
  ...[args]: Arguments<Name>
): Promise<Commands[Name]["answer"]> {
  return shell.call(name, args ?? {}) as Promise<Commands[Name]["answer"]>;
}

/** Hands over a dropped or pasted file, which then arrives as one that was shared to the app does. */
export const receiveFile = (file: Blob): Promise<void> => shell.receiveFile(file);

/** A shell's own failures are errors or plain strings. */
export function asFault(error: unknown): Fault {
  const isFault = typeof error === "object" && error !== null && "code" in error && !(error instanceof Error);
  return isFault ? (error as Fault) : { code: "unexpected", detail: String(error) };
}
