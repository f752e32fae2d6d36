import { tauriBuild } from "../build";
import { FOR_APP } from "../setup/packages";
import { requireRust } from "../setup/rust";
import { installSystemPackages } from "../setup/system";

/** `npm run deb [-- TAURI_OPTIONS]` */
export function deb(args: string[]): void {
  requireRust();
  installSystemPackages(FOR_APP);
  tauriBuild(["build"], args);
}
