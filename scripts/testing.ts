// What the tests of these scripts share.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that lasts for one test. Its files are executable, so that they can stand in for programs. */
export function folderWith(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), "photoslide-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  return folder;
}

/** As much of an Android SDK as is looked at before anything is compiled. */
export function emptyAndroidSdk(ndkVersion: string): string {
  return folderWith({
    "platform-tools/source.properties": "Pkg.Revision=36.0.0\n",
    [`ndk/${ndkVersion}/source.properties`]: `Pkg.Revision = ${ndkVersion}\n`,
  });
}
