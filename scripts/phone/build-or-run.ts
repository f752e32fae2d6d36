import { tauriBuild } from "../build";

/** Builds a package if the first argument is `build`, and otherwise runs the app on a device. */
export function buildOrRun(platform: "android" | "ios", args: string[]): void {
  if (args[0] === "build") tauriBuild([platform, "build"], args.slice(1));
  else tauriBuild([platform, "run"], args);
}
