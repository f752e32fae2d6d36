import { userPath } from "../arguments";
import { buildDebugPrograms, buildPage } from "../build";
import { Failure } from "../failure";
import { run } from "../programs";
import { FOR_APP, FOR_BROWSER } from "../setup/packages";
import { requireRust } from "../setup/rust";
import { installSystemPackages } from "../setup/system";

/** `npm run screenshots -- DIR` */
export function screenshots([folder, ...rest]: string[]): void {
  if (!folder || rest.length > 0) throw new Failure("Usage: npm run screenshots -- DIR");
  requireRust();
  installSystemPackages([...FOR_APP, ...FOR_BROWSER]);
  buildPage();
  buildDebugPrograms();
  run("tsx", ["tests/screenshots.ts", userPath(folder)]);
}
