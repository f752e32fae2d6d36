import { run } from "./programs";

/** Runs a program on a screen of its own, large enough for a tablet's window either way up. */
export function runOnVirtualScreen(program: string, args: string[]): void {
  run("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1600x1600x24", program, ...args]);
}
