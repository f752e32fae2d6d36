// Our icons and settings, laid over the native projects that Tauri generates. Each step only copies
// files, so it can be repeated and does not depend on the text of Tauri's templates.

import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";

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

export function applyAndroidSettings(tauriFolder: string): void {
  copy(tauriFolder, "icons/android", `${ANDROID}/src/main/res`);
  copy(tauriFolder, "projects/android", `${ANDROID}/src/debug`);
  copy(tauriFolder, "projects/android", `${ANDROID}/src/release`);
}

/** Tauri itself merges Info.ios.plist into the project at every build. */
export function applyIosSettings(tauriFolder: string): void {
  copy(tauriFolder, "icons/ios", `${IOS}/Assets.xcassets/AppIcon.appiconset`);
  copy(tauriFolder, "projects/ios", `${IOS}/${CRATE}_iOS`);
}

function copy(tauriFolder: string, from: string, to: string): void {
  cpSync(join(tauriFolder, from), join(tauriFolder, to), { recursive: true });
}
