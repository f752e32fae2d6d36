// Fails if the app's page uses what its oldest web views lack. It reads ui/src and the built ui/dist,
// which adds the libraries' code and the styles as the build rewrote them.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { readComponent } from "./components";
import { isHarmless } from "./harmless";
import { usesInScripts } from "./scripts";
import { featuresOfStyles } from "./styles";
import { lacking, type Use } from "./support";

/** Tests, and the browser version, which needs a newer browser and says so. */
const NOT_IN_THE_APP = /\.(test|d)\.ts$|^web[/\\]/;

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(ts|js|svelte|css)$/.test(file) && !NOT_IN_THE_APP.test(file))
    .map((file) => resolve(join(folder, file)));

const uses: Use[] = [];
const scripts = new Map<string, string>();
for (const file of [...filesIn("ui/src"), ...filesIn("ui/dist")]) {
  const text = readFileSync(file, "utf8");
  if (file.endsWith(".css")) {
    uses.push(...featuresOfStyles(text).map((feature) => ({ feature, file })));
  } else if (file.endsWith(".svelte")) {
    const { script, features } = readComponent(text);
    uses.push(...features.map((feature) => ({ feature, file })));
    scripts.set(`${file}.script.ts`, `/// <reference types="svelte" />\n${script}`);
  } else {
    scripts.set(file, text);
  }
}
uses.push(...usesInScripts(scripts));

const features = [...new Set(uses.map(({ feature }) => feature))].sort();
const tooNew = features.filter((feature) => lacking(feature).length > 0 && !isHarmless(feature));
for (const feature of tooNew) {
  const files = uses.filter((use) => use.feature === feature).map(({ file }) => relative(".", file));
  console.error(`${feature} is not in ${lacking(feature).join(" or ")}: ${[...new Set(files)].join(", ")}`);
}
if (tooNew.length > 0) {
  console.error("Do without these, or if the page works where they are absent, say why in harmless.ts.");
  process.exitCode = 1;
} else {
  console.log(`The page uses ${features.length} features, and needs none that its oldest web views lack.`);
}
