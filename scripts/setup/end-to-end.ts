import { FOR_APP, FOR_BROWSER, FOR_WINDOW } from "./packages";
import { requireRust } from "./rust";
import { installSystemPackages } from "./system";
import { installTauriDriver } from "./tools";

/** Everything that it takes to build the app and drive it, in its own window and in Chromium. */
export function installForEndToEnd(): void {
  requireRust();
  installSystemPackages([...FOR_APP, ...FOR_BROWSER, ...FOR_WINDOW]);
  installTauriDriver();
}
