import { tauri } from "../build";
import { failIfMissing } from "../failure";
import { claimedSite } from "../phone/app-links";
import { buildOrRun } from "../phone/build-or-run";
import { applyIosSettings, hasIosProject } from "../phone/projects";
import { missingForIos } from "../phone/requirements";

/** `npm run ios [-- [build] TAURI_OPTIONS]` */
export function ios(args: string[]): void {
  failIfMissing(missingForIos());
  // Settings come first: `init` keeps files that exist, and Xcode bundles only those that it saw.
  applyIosSettings("src-tauri", claimedSite(process.env));
  if (!hasIosProject("src-tauri")) tauri(["ios", "init", "--ci"]);
  buildOrRun("ios", args);
}
