import { existsSync } from "node:fs";
import { chooseParts } from "../arguments";
import { buildDebugPrograms, buildPage } from "../build";
import { THROUGH_CLIPPY } from "../clippy";
import { run } from "../programs";
import {
  FOR_APP,
  FOR_BROWSER,
  FOR_FIREFOX,
  FOR_HTTPS,
  FOR_READING_SAVES,
  FOR_WEB,
  FOR_WINDOW,
} from "../setup/packages";
import { installComponent, installTargets, requireRust } from "../setup/rust";
import { installSystemPackages } from "../setup/system";
import { assembleSite, BINDER, lintModule, startBuildingModule, WASM } from "../site";
import { runTimed, type Step } from "../timing";

const cargo = (command: string, args: string[]): void =>
  run("cargo", [command, "--locked", "--workspace", ...args]);

/** Quickest first, so that a slip fails early. `filter` is for the part's test runner. */
const PARTS: Record<string, (filter: string[]) => Step[]> = {
  lint: () => [
    ["prettier", () => run("prettier", ["--check", "."])],
    ["rustfmt", () => run("cargo", ["fmt", "--all", "--check"])],
    ["eslint", () => run("eslint", ["--max-warnings", "0", "."])],
    [
      "svelte-check",
      () => run("svelte-check", ["--tsconfig", "ui/tsconfig.source.json", "--fail-on-warnings"]),
    ],
    ["tsc", () => run("tsc", ["--project", "tsconfig.source.json"])],
  ],
  unit: (filter) => [["unit tests", () => run("vitest", ["run", ...filter])]],
  clippy: () => [
    ["debug build through clippy", buildThroughClippy],
    ["clippy for the browser", lintModule],
  ],
  rust: () => [
    // The tests that need the shared boards and photos are marked as ignored.
    ["Rust tests", () => cargo("test", existsSync("../shared") ? ["--", "--include-ignored"] : [])],
  ],
  "end-to-end": (filter) => [
    ["debug programs", buildDebugPrograms],
    ["site", assembleSite],
    [
      "end-to-end tests",
      () => run("playwright", ["test", "--config", "tests/playwright.config.ts", ...filter]),
    ],
  ],
};

/** Their runners fail if a filter matches nothing, so a mistyped part cannot pass as one. */
const FILTERED_PARTS = ["unit", "end-to-end"];

/** `npm test [-- PART...]`, or `npm test -- unit|end-to-end FILTER...` */
export function test(args: string[]): void {
  const [first = "", second = ""] = args;
  const isFiltered = FILTERED_PARTS.includes(first) && !Object.hasOwn(PARTS, second);
  const [names, filter] = isFiltered ? [[first], args.slice(1)] : [args, []];
  const steps = chooseParts(PARTS, names).flatMap((part) => part(filter));
  requireRust();
  const headStart: Step[] = names.length === 0 ? [["start the browser's module", startBuildingModule]] : [];
  runTimed([["install", install], ["page", buildPage], ...headStart, ...steps]);
}

function install(): void {
  // In one list, so that apt runs once.
  installSystemPackages(
    [FOR_APP, FOR_WEB, FOR_BROWSER, FOR_FIREFOX, FOR_HTTPS, FOR_WINDOW, FOR_READING_SAVES].flat(),
  );
  installTargets([WASM]);
  installComponent("rustfmt");
  installComponent("clippy");
}

function buildThroughClippy(): void {
  // For the rest of this command, so that the later parts find everything built.
  Object.assign(process.env, THROUGH_CLIPPY);
  cargo("build", ["--all-targets"]);
  run("cargo", ["build", ...BINDER]);
}
