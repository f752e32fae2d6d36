// Our icons and settings, laid over the native projects that Tauri generates. Each step only writes
// whole files, so it can be repeated and does not depend on the text of Tauri's templates.

import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withClaim, writeLinkConfig } from "./app-links";

const ANDROID = "gen/android/app";
const IOS = "gen/apple";
/** Tauri names the Xcode project after the crate. */
const CRATE = "photoslide-app";

export function hasAndroidProject(tauriFolder: string): boolean {
  return existsSync(join(tauriFolder, ANDROID, "build.gradle.kts"));
}

export function hasIosProject(tauriFolder: string): boolean {
  return existsSync(join(tauriFolder, IOS, `${CRATE}.xcodeproj/project.pbxproj`));
}

/** `site` is the one whose links should open the app. */
export function applyAndroidSettings(tauriFolder: string, site?: URL): void {
  copy(tauriFolder, "icons/android", `${ANDROID}/src/main/res`);
  for (const sources of [`${ANDROID}/src/debug`, `${ANDROID}/src/release`]) {
    copy(tauriFolder, "projects/android", sources);
    const manifest = join(tauriFolder, sources, "AndroidManifest.xml");
    if (site) writeFileSync(manifest, withClaim(readFileSync(manifest, "utf8"), site));
  }
  writeLinkConfig(tauriFolder, "android", site);
}

/** Tauri itself merges Info.ios.plist into the project at every build. */
export function applyIosSettings(tauriFolder: string, site?: URL): void {
  copy(tauriFolder, "icons/ios", `${IOS}/Assets.xcassets/AppIcon.appiconset`);
  copy(tauriFolder, "projects/ios", `${IOS}/${CRATE}_iOS`);
  writeLinkConfig(tauriFolder, "ios", site);
}

function copy(tauriFolder: string, from: string, to: string): void {
  cpSync(join(tauriFolder, from), join(tauriFolder, to), { recursive: true });
}
