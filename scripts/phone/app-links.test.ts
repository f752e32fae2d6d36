import { expect, test } from "vitest";
import { claimedSite, wellKnownFiles } from "./app-links";

const FINGERPRINT = Array<string>(32).fill("0A").join(":");
const SITE = { PHOTOSLIDE_SITE: "https://example.org/game/" };

test("the site's files name the app and its signers", () => {
  const signers = { ANDROID_CERT_SHA256: FINGERPRINT.toLowerCase(), APPLE_DEVELOPMENT_TEAM: "ABCDE12345" };
  const files = wellKnownFiles({ ...SITE, ...signers });
  expect(JSON.parse(files["assetlinks.json"]!)).toMatchObject([
    { target: { package_name: "app.photoslide.game", sha256_cert_fingerprints: [FINGERPRINT] } },
  ]);
  const components = [
    { "/": "/game/", "#": "join*" },
    { "/": "/game/", "#": "challenge*" },
  ];
  expect(JSON.parse(files["apple-app-site-association"]!)).toEqual({
    applinks: { details: [{ appIDs: ["ABCDE12345.app.photoslide.game"], components }] },
  });
});

test("settings that no phone would verify are refused", () => {
  expect(claimedSite(SITE)).toBeUndefined();
  for (const site of [undefined, "example.org", "http://example.org/", "https://example.org:8443/"]) {
    expect(() => claimedSite({ PHOTOSLIDE_APP_LINKS: "1", PHOTOSLIDE_SITE: site })).toThrow("plain https");
  }
  expect(() => wellKnownFiles(SITE)).toThrow("or both");
  expect(() => wellKnownFiles({ ...SITE, ANDROID_CERT_SHA256: "0A:0B" })).toThrow("fingerprints");
  expect(() => wellKnownFiles({ ...SITE, APPLE_DEVELOPMENT_TEAM: "My team" })).toThrow("ten characters");
});
