import { spawn } from "node:child_process";
import type { Socket } from "node:net";

/** Large enough for a tablet's window either way up. */
const SCREEN = ["-screen", "0", "1600x1600x24"];

async function startScreen(): Promise<void> {
  // Xvfb finds a free display and prints its number. A reset between two windows would refuse the second.
  const options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", ...SCREEN];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => server.kill());
  const number = await new Promise<Buffer>((resolve, reject) => {
    server.stdout.once("data", resolve);
    server.once("error", reject).once("exit", () => reject(new Error("Xvfb did not start.")));
  });
  server.unref();
  (server.stdout as Socket).unref();
  process.env.DISPLAY = `:${Number(number.toString())}`;
}

let started: Promise<void> | undefined;

/**
 * Sends every window that this process opens from now on to a virtual screen of its own. A screen has one
 * pointer and one keyboard focus, so two of Playwright's workers cannot share it.
 */
export const useOwnScreen = (): Promise<void> => (started ??= startScreen());
