// With a domain of the owner's, the site's links open the installed app. The app claims the site, and two files
// on the site vouch for the app.

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import config from "../../src-tauri/tauri.conf.json";
import { Failure } from "../failure";

type Settings = Record<string, string | undefined>;

/** The site's address, which must be one that a phone will verify. */
export function siteToLink({ PHOTOSLIDE_SITE = "" }: Settings): URL {
  const site = URL.canParse(PHOTOSLIDE_SITE) ? new URL(PHOTOSLIDE_SITE) : undefined;
  if (site?.protocol === "https:" && site.port === "" && /^[\w./~-]*$/.test(site.pathname)) return site;
  throw new Failure(
    "App links need PHOTOSLIDE_SITE to be a plain https address, such as https://example.org/game/.",
  );
}

/** The site that this build of the app claims, if any. */
export const claimedSite = (settings: Settings): URL | undefined =>
  settings.PHOTOSLIDE_APP_LINKS ? siteToLink(settings) : undefined;

/**
 * From this file the deep-link plugin makes iOS's entitlement, and knows which links to pass on. Unlike a variable,
 * a file reaches the parts of the build that Xcode and Gradle run.
 */
export function writeLinkConfig(
  tauriFolder: string,
  platform: "android" | "ios",
  site: URL | undefined,
): void {
  const file = join(tauriFolder, `tauri.${platform}.conf.json`);
  if (!site) return rmSync(file, { force: true });
  const claim = { scheme: ["https"], host: site.hostname, path: [site.pathname], appLink: true };
  const mobile = [...config.plugins["deep-link"].mobile, claim];
  writeFileSync(file, json({ plugins: { "deep-link": { mobile } } }));
}

/** Our Android manifest with the claim. The plugin adds it too, but not to a project generated after its first build. */
export function withClaim(manifest: string, site: URL): string {
  const filter = `    <intent-filter android:autoVerify="true">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="https" android:host="${site.hostname}" android:path="${site.pathname}" />
            </intent-filter>
        `;
  return manifest.replace("</activity>", `${filter}</activity>`);
}

/** The files for `/.well-known/`, by name: one for each system whose signer is named. */
export function wellKnownFiles(settings: Settings): Record<string, string> {
  const { pathname } = siteToLink(settings);
  const { ANDROID_CERT_SHA256: certificates, APPLE_DEVELOPMENT_TEAM: team } = settings;
  if (!certificates && !team) throw new Failure("Set ANDROID_CERT_SHA256, APPLE_DEVELOPMENT_TEAM or both.");
  const files: Record<string, string> = {};
  if (certificates) {
    const fingerprints = certificates
      .toUpperCase()
      .split(",")
      .map((one) => one.trim());
    if (!fingerprints.every((one) => /^([\dA-F]{2}:){31}[\dA-F]{2}$/.test(one))) {
      throw new Failure(
        "ANDROID_CERT_SHA256 must be SHA-256 fingerprints as keytool prints them, with commas between.",
      );
    }
    // Android allows no hyphen in a package's name, so Tauri changes it.
    const name = config.identifier.replaceAll("-", "_");
    const target = { namespace: "android_app", package_name: name, sha256_cert_fingerprints: fingerprints };
    files["assetlinks.json"] = json([{ relation: ["delegate_permission/common.handle_all_urls"], target }]);
  }
  if (team) {
    if (!/^[\dA-Z]{10}$/.test(team))
      throw new Failure("APPLE_DEVELOPMENT_TEAM must be a team's id of ten characters.");
    const components = ["join*", "challenge*"].map((fragment) => ({ "/": pathname, "#": fragment }));
    const details = [{ appIDs: [`${team}.${config.identifier}`], components }];
    files["apple-app-site-association"] = json({ applinks: { details } });
  }
  return files;
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
