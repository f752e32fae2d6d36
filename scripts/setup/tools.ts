// Tools that no system package gives. They go in the user's cache, where every checkout finds them.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { failIfMissing, type Missing } from "../failure";
import { addToPath, isOnPath, run } from "../programs";

export function toolFolder(name: string): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "photoslide", name);
}

/** Installs conda-forge packages, or reports `missing` if there is no micromamba to do it. */
export function installFromCondaForge(folder: string, packages: string[], missing: Missing): void {
  if (!isOnPath("micromamba")) {
    const howToGet = `${missing.howToGet}, or install micromamba (https://mamba.readthedocs.io) to have it fetched`;
    failIfMissing([{ ...missing, howToGet }]);
  }
  console.log(`Installing ${packages.join(" ")} in ${folder}`);
  const channel = ["--override-channels", "--channel", "conda-forge"];
  run("micromamba", ["create", "--yes", "--quiet", "--prefix", folder, ...channel, ...packages]);
}

export function installActionlint(): void {
  if (isOnPath("actionlint")) return;
  const folder = toolFolder("actionlint");
  if (!existsSync(join(folder, "bin/actionlint"))) {
    const missing = { name: "actionlint", howToGet: "get it from https://github.com/rhysd/actionlint" };
    // actionlint checks the workflow's shell lines only if it finds shellcheck.
    installFromCondaForge(folder, ["actionlint", "shellcheck"], missing);
  }
  addToPath(join(folder, "bin"));
}
