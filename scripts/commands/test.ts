import { chooseParts } from "../arguments";
import { buildDebugPrograms, buildPage } from "../build";
import { runOnVirtualScreen } from "../display";
import { run } from "../programs";
import { installForEndToEnd } from "../setup/end-to-end";
import { installComponent } from "../setup/rust";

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
  },
  rust() {
    run("cargo", ["test", "--locked", "--workspace"]);
  },
  unit() {
    run("vitest", ["run"]);
  },
  "end-to-end"() {
    buildDebugPrograms();
    runOnVirtualScreen("playwright", ["test", "--config", "tests/playwright.config.ts"]);
  },
};

/** `npm test [-- PART...]` */
export function test(args: string[]): void {
  const parts = chooseParts(PARTS, args);
  installForEndToEnd();
  installComponent("rustfmt");
  installComponent("clippy");
  buildPage();
  for (const part of parts) part();
}
