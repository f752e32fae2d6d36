import { run } from "./programs";

export const DEBUG_APP = "target/debug/photoslide-app";
export const RELEASE_APP = "target/release/photoslide-app";

/** The app embeds ui/dist, so this comes before any Rust. */
export function buildPage(): void {
  run("vite", ["build", "ui"]);
}

/**
 * Builds the app, the command line and the test bridge. The examples switch on the same features as
 * `cargo test` does, so that the two share every compiled dependency.
 */
export function buildDebugPrograms(): void {
  run("cargo", ["build", "--locked", "--workspace", "--bins", "--examples"]);
}

/** The test bridge with a release's optimisation, for benchmarks. */
export function buildReleaseBridge(): void {
  run("cargo", ["build", "--locked", "--release", "--package", "photoslide-app", "--example", "bridge"]);
}

/** Goes through npm, because Tauri writes the way it was called into the projects that it generates. */
export function tauri(args: string[]): void {
  run("npm", ["run", "--silent", "tauri", "--", ...args]);
}

/**
 * Runs a Tauri command that compiles the app. Tauri refuses a plugin whose crate and npm package differ
 * in minor version, as the haptics plugin's do. versions.test.ts makes that check in its place.
 */
export function tauriBuild(command: string[], args: string[]): void {
  tauri([...command, "--ignore-version-mismatches", ...args]);
}
