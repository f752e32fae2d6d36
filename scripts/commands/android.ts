import { tauri } from "../build";
import { failIfMissing } from "../failure";
import { claimedSite } from "../phone/app-links";
import { buildOrRun, withTargets } from "../phone/build-or-run";
import { applyAndroidSettings, hasAndroidProject } from "../phone/projects";
import { missingForAndroid } from "../phone/requirements";

/** `npm run android [-- [build] TAURI_OPTIONS]` */
export function android(args: string[]): void {
  failIfMissing(missingForAndroid());
  if (!hasAndroidProject("src-tauri")) tauri(["android", "init", "--ci"]);
  applyAndroidSettings("src-tauri", claimedSite(process.env));
  buildOrRun("android", withTargets(args));
}
