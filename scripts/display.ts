import { run } from "./programs";

/** Only Linux can lack one. */
export function hasDisplay(): boolean {
  return process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Runs a program on a screen of its own, large enough for a tablet's window either way up. */
export function runOnVirtualScreen(program: string, args: string[]): void {
  run("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1600x1600x24", program, ...args]);
}
