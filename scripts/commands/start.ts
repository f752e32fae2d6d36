import { buildDebugPrograms, buildPage, DEBUG_APP } from "../build";
import { hasDisplay } from "../display";
import { run } from "../programs";
import { FOR_APP } from "../setup/packages";
import { requireRust } from "../setup/rust";
import { installSystemPackages } from "../setup/system";
import { web } from "./web";

/** `npm start [-- LINK]` */
export async function start(args: string[]): Promise<void> {
  requireRust();
  if (!hasDisplay()) {
    console.log("There is no display for the app's window, so this serves the browser version instead.");
    if (args.length > 0) console.log("Paste your link there, under Play together, Join a race.");
    return web([]);
  }
  installSystemPackages(FOR_APP);
  buildPage();
  buildDebugPrograms();
  run(DEBUG_APP, args);
}
