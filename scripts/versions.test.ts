// Tauri's own check that each crate matches its npm package, which build.ts has to switch off.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import npmLock from "../package-lock.json";

const minor = (version: string | undefined): string | undefined => version?.split(".", 2).join(".");

test("every Tauri npm package has its crate's minor version, except for haptics", () => {
  const cargoLock = readFileSync("Cargo.lock", "utf8");
  const mismatches = Object.entries(npmLock.packages).flatMap(([path, { version }]) => {
    const name = /^node_modules\/@tauri-apps\/(api|plugin-.+)$/.exec(path)?.[1];
    if (!name) return [];
    const crate = name === "api" ? "tauri" : `tauri-${name}`;
    const crateVersion = new RegExp(`name = "${crate}"\nversion = "(.+)"`).exec(cargoLock)?.[1];
    return minor(version) === minor(crateVersion)
      ? []
      : [`${crate} ${minor(crateVersion)}, npm ${minor(version)}`];
  });
  // The two have the same commands. The 2.3 crate is no answer: it does not export its Swift entry point.
  expect(mismatches).toEqual(["tauri-plugin-haptics 2.4, npm 2.3"]);
});
