import { existsSync } from "node:fs";
import { chooseParts } from "../arguments";
import { buildDebugPrograms, buildPage } from "../build";
import { runOnVirtualScreen } from "../display";
import { run } from "../programs";
import { FOR_APP, FOR_BROWSER, FOR_WINDOW } from "../setup/packages";
import { installComponent, requireRust } from "../setup/rust";
import { installSystemPackages } from "../setup/system";
import { installTauriDriver } from "../setup/tools";
import { buildSite, installWebTools, lintWebCrate } from "../site";

/** Quickest first, so that a slip fails early. */
const PARTS: Record<string, () => void> = {
  lint() {
    run("prettier", ["--check", "."]);
    run("cargo", ["fmt", "--all", "--check"]);
    run("eslint", ["--max-warnings", "0", "."]);
    run("svelte-check", ["--tsconfig", "ui/tsconfig.json", "--fail-on-warnings"]);
    run("tsc", ["--project", "tsconfig.json"]);
  },
  clippy() {
    run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
    lintWebCrate();
  },
  rust() {
    // The tests that need the shared boards and photos are marked as ignored.
    const withShared = existsSync("../shared") ? ["--", "--include-ignored"] : [];
    run("cargo", ["test", "--locked", "--workspace", ...withShared]);
  },
  unit() {
    run("vitest", ["run"]);
  },
  "end-to-end"() {
    installTauriDriver();
    buildDebugPrograms();
    buildSite();
    runOnVirtualScreen("playwright", ["test", "--config", "tests/playwright.config.ts"]);
  },
};

/** `npm test [-- PART...]` */
export function test(args: string[]): void {
  const parts = chooseParts(PARTS, args);
  requireRust();
  installSystemPackages([...FOR_APP, ...FOR_BROWSER, ...FOR_WINDOW]);
  installWebTools();
  installComponent("rustfmt");
  installComponent("clippy");
  buildPage();
  for (const part of parts) part();
}
