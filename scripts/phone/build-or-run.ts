import { tauriBuild } from "../build";

/** Builds a package if the first argument is `build`, and otherwise runs the app on a device. */
export function buildOrRun(platform: "android" | "ios", args: string[]): void {
  if (args[0] === "build") tauriBuild([platform, "build"], args.slice(1));
  else tauriBuild([platform, "run"], args);
}

/** Tauri would add 32-bit x86, which no phone on sale has and nothing here checks. */
const ANDROID_TARGETS = ["aarch64", "armv7", "x86_64"];

/** Names the processors that an Android package is for, unless the arguments do. */
export function withTargets(args: string[]): string[] {
  const namesTargets = args.some((arg) => /^(-t|--target)/.test(arg));
  if (args[0] !== "build" || namesTargets) return args;
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return args.toSpliced(end, 0, "--target", ...ANDROID_TARGETS);
}
