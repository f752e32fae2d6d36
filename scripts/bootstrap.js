// Every npm command starts here, in JavaScript, because a fresh clone has nothing that runs TypeScript.

import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/** @type {(lockFile: string) => Packages} */
const packagesIn = (lockFile) =>
  existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};

const installed = packagesIn("node_modules/.package-lock.json");
const outdated = Object.entries(packagesIn("package-lock.json")).some(
  ([path, { version, optional }]) => path !== "" && !optional && installed[path]?.version !== version,
);
if (outdated) {
  console.log("Installing the npm packages");
  execSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit" });
}

(await import("tsx/esm/api")).register();
await import("./main.js");
