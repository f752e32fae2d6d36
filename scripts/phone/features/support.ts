// What MDN's compatibility data says of the oldest web views that the app claims.

import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import config from "../../../src-tauri/tauri.conf.json";
import { OLDEST_CHROME } from "../../../ui/src/app/engine";

/** One use of something that may have an entry in the data, such as `css.selectors.has`. */
export interface Use {
  feature: string;
  file: string;
}

const data = createRequire(import.meta.url)("@mdn/browser-compat-data") as CompatData;

const OLDEST: [BrowserName, number][] = [
  ["webview_android", OLDEST_CHROME],
  ["webview_ios", parseFloat(config.bundle.iOS.minimumSystemVersion)],
];

function entryOf(feature: string): Identifier | undefined {
  let entry = data as unknown as Identifier | undefined;
  for (const name of feature.split("."))
    entry = entry && Object.hasOwn(entry, name) ? entry[name] : undefined;
  return entry;
}

export const isKnown = (feature: string): boolean => entryOf(feature)?.__compat !== undefined;

/** Those of the oldest web views that lack `feature`. A prefix counts, since the build adds them. */
export function lacking(feature: string): string[] {
  const support = entryOf(feature)?.__compat?.support;
  return OLDEST.filter(([browser, version]) => {
    const statements = support?.[browser];
    return statements !== undefined && ![statements].flat().some((statement) => holds(statement, version));
  }).map(([browser, version]) => `${browser} ${version}`);
}

function holds(statement: SimpleSupportStatement, version: number): boolean {
  if (statement.flags || statement.alternative_name) return false;
  const isBy = (release: unknown): boolean => parseFloat(String(release).replace("≤", "")) <= version;
  return isBy(statement.version_added) && !isBy(statement.version_removed);
}
