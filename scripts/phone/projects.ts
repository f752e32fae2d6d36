// Our icons and settings, laid over the native projects that Tauri generates. Each step only writes
// whole files, so it can be repeated and does not depend on the text of Tauri's templates.

import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build as plist } from "plist";
import { languages } from "../languages";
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
  writeIosLanguages(tauriFolder);
  writeLinkConfig(tauriFolder, "ios", site);
}

/** WebKit reports only a language that the app declares. tauri.conf.json has the list merged into Info.plist. */
function writeIosLanguages(tauriFolder: string): void {
  writeFileSync(
    join(tauriFolder, "gen/languages.plist"),
    plist({ CFBundleLocalizations: Object.keys(languages) }),
  );
  for (const [tag, { system }] of Object.entries(languages)) {
    const folder = join(tauriFolder, IOS, `${CRATE}_iOS`, `${tag}.lproj`);
    const lines = Object.entries(system.ios).map(([key, text]) => `"${key}" = ${JSON.stringify(text)};\n`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "InfoPlist.strings"), lines.join(""));
  }
}

function copy(tauriFolder: string, from: string, to: string): void {
  cpSync(join(tauriFolder, from), join(tauriFolder, to), { recursive: true });
}
