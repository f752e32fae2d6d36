// Finding and running other programs. npm starts every command in the repository's root, with
// node_modules/.bin on PATH.

import { delimiter } from "node:path";
import { execa, execaSync } from "execa";
import which from "which";
import { Failure } from "./failure";

export type Environment = Record<string, string>;

/** Shows a command and its output, and fails if it does. */
export function run(program: string, args: string[], env: Environment = {}): void {
  const line = [program, ...args].join(" ");
  console.log(`\n$ ${line}`);
  const result = execaSync(program, args, { env, stdio: "inherit", reject: false });
  if (!result.failed) return;
  const cause = result.exitCode === undefined ? (result.signal ?? result.code) : `status ${result.exitCode}`;
  throw new Failure(`Failed (${cause}): ${line}`);
}

/** Starts a command and never hears of it again. It is stopped if it is still running when this one ends. */
export function startInBackground(program: string, args: string[], env: Environment = {}): void {
  console.log(`\n$ ${[program, ...args].join(" ")} &`);
  execa(program, args, { env, stdio: "ignore", reject: false }).unref();
}

/** What a command prints, or `undefined` if it is absent or fails. */
export function outputOf(program: string, args: string[]): string | undefined {
  const result = execaSync(program, args, { stdin: "ignore", reject: false });
  return result.failed ? undefined : result.stdout;
}

export function succeeds(program: string, args: string[]): boolean {
  return outputOf(program, args) !== undefined;
}

export function isOnPath(program: string): boolean {
  return which.sync(program, { nothrow: true }) !== null;
}

/** Puts a folder first on PATH for the rest of this command. */
export function addToPath(folder: string): void {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}
