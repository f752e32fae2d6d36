import { buildDebugPrograms, buildPage, DEBUG_APP } from "../build";
import { run } from "../programs";
import { FOR_APP } from "../setup/packages";
import { requireRust } from "../setup/rust";
import { installSystemPackages } from "../setup/system";

/** `npm start [-- LINK]` */
export function start(args: string[]): void {
  requireRust();
  installSystemPackages(FOR_APP);
  buildPage();
  buildDebugPrograms();
  run(DEBUG_APP, args);
}
