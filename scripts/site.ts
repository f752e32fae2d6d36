// Building and serving the browser version.

import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { WITHOUT_CLIPPY } from "./clippy";
import { run, startInBackground } from "./programs";
import { FOR_WEB } from "./setup/packages";
import { installTargets } from "./setup/rust";
import { installSystemPackages } from "./setup/system";

export const SITE = "target/site";
export const WASM = "wasm32-unknown-unknown";
/** Where ui/web/vite.config.ts looks for the module's bundles and its bindings. */
const BOUND = "target/web-core";
const TABLES = `${BOUND}/tables`;
const CRATE = ["--locked", "--package", "photoslide-web"];
const MODULE = [...CRATE, "--lib", "--target", WASM, "--profile", "web"];
const BUILD_MODULE = ["build", ...MODULE];
export const BINDER = [...CRATE, "--features", "bind"];

export function installWebTools(): void {
  installSystemPackages(FOR_WEB);
  installTargets([WASM]);
}

/**
 * Gives the module a head start. Much of its build can use only one core, and it needs nothing of the app's.
 * {@link assembleSite} repeats the command, which waits for this one and shows any error.
 */
export function startBuildingModule(): void {
  startInBackground("cargo", BUILD_MODULE, WITHOUT_CLIPPY);
}

export function buildSite(): void {
  const examples = [
    "--package",
    "photoslide-solver",
    "--package",
    "photoslide-frame",
    "--example",
    "tables",
    "--example",
    "faces",
  ];
  run("cargo", ["build", "--locked", ...examples]);
  assembleSite();
}

/** Needs the `tables` and `faces` examples, which are among the debug programs. */
export function assembleSite(): void {
  // Clippy optimises less, and the module that is tested must be the one that is published.
  run("cargo", BUILD_MODULE, WITHOUT_CLIPPY);
  rmSync(BOUND, { recursive: true, force: true });
  mkdirSync(BOUND, { recursive: true });
  run("target/debug/examples/faces", [`${BOUND}/faces`]);
  run("cargo", ["run", ...BINDER, "--", `target/${WASM}/web/photoslide_web.wasm`, BOUND, `${BOUND}/faces`]);
  // For Node, which runs the bindings in first-run.ts.
  writeFileSync(`${BOUND}/package.json`, '{ "type": "module" }');
  run("tsx", ["scripts/first-run.ts", BOUND]);
  run("target/debug/examples/tables", [TABLES]);
  writeFileSync(`${TABLES}.bin`, gzipSync(readFileSync(TABLES)));
  run("vite", ["build", "ui/web"]);
}

/** With the site's own profile, the C libraries and the macros are compiled only once. */
export function lintModule(): void {
  // The core's `Arc`s are for the app's threads. A browser's futures are never `Send`.
  run("cargo", ["clippy", ...MODULE, "--", "-D", "warnings", "-A", "clippy::arc_with_non_send_sync"]);
}

/** Serves a folder as a static host would. Rejects if the port is taken. */
export async function serve(folder: string, host: string, port: number): Promise<Server> {
  const server = createServer(sirv(folder, { dev: true, etag: true })).listen(port, host);
  await once(server, "listening");
  return server;
}
