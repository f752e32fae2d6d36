// The Rust compiler, its components, and its libraries for other targets.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { failIfMissing, type Missing } from "../failure";
import { addToPath, isOnPath, outputOf, run, succeeds } from "../programs";
import { installFromCondaForge, toolFolder } from "./tools";

/** The workspace's `rust-version`. */
const OLDEST_RUST = "1.94.0";

export const RUSTUP: Missing = { name: "Rust", howToGet: "install it with rustup, from https://rustup.rs" };

export function requireRust(): void {
  if (!isOnPath("cargo")) failIfMissing([RUSTUP]);
}

export function installComponent(component: "clippy" | "rustfmt"): void {
  if (succeeds("cargo", [component === "rustfmt" ? "fmt" : component, "--version"])) return;
  if (!isOnPath("rustup")) failIfMissing([{ name: component, howToGet: "add it to your Rust installation" }]);
  console.log(`Installing ${component}`);
  run("rustup", ["component", "add", component]);
}

/** Leaves on PATH a compiler that has `targets`: the user's if it can get them, else conda-forge's. */
export function installTargets(targets: string[]): void {
  const areIn = (sysroot: string): boolean =>
    targets.every((target) => existsSync(join(sysroot, "lib/rustlib", target, "lib")));
  if (areIn(outputOf("rustc", ["--print", "sysroot"]) ?? "")) return;

  const folder = toolFolder(`rust-${OLDEST_RUST}`);
  if (!areIn(folder)) {
    console.log(`Installing the Rust targets ${targets.join(" ")}`);
    if (succeeds("rustup", ["target", "add", ...targets])) return;
    console.log("rustup is absent or could not fetch them");
    const packages = [`rust=${OLDEST_RUST}`, ...targets.map((target) => `rust-std-${target}=${OLDEST_RUST}`)];
    const howToGet = `run "rustup target add ${targets.join(" ")}"`;
    installFromCondaForge(folder, packages, { name: "Rust's libraries for other targets", howToGet });
  }
  addToPath(join(folder, "bin"));
}
