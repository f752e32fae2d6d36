// Building and serving the browser version.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { run } from "./programs";
import { FOR_WEB } from "./setup/packages";
import { installTargets } from "./setup/rust";
import { installSystemPackages } from "./setup/system";

export const SITE = "target/site";
export const WASM = "wasm32-unknown-unknown";
/** Where ui/web/vite.config.ts looks for the module and its bindings. */
const BOUND = "target/web-core";
const TABLES = `${BOUND}/tables`;
const CRATE = ["--locked", "--package", "photoslide-web"];

export function installWebTools(): void {
  installSystemPackages(FOR_WEB);
  installTargets([WASM]);
}

export function buildSite(): void {
  run("cargo", ["rustc", ...CRATE, "--lib", "--crate-type", "cdylib", "--target", WASM, "--profile", "web"]);
  run("cargo", [
    "run",
    ...CRATE,
    "--features",
    "bind",
    "--",
    `target/${WASM}/web/photoslide_web.wasm`,
    BOUND,
  ]);
  run("cargo", ["run", "--locked", "--package", "photoslide-solver", "--example", "tables", "--", TABLES]);
  writeFileSync(`${TABLES}.bin`, gzipSync(readFileSync(TABLES)));
  run("vite", ["build", "ui/web"]);
}

export function lintWebCrate(): void {
  const strictly = ["--", "-D", "warnings"];
  // With the site's own profile, the C libraries and the macros are compiled only once.
  const module = ["--lib", "--target", WASM, "--profile", "web"];
  // The core's `Arc`s are for the app's threads. A browser's futures are never `Send`.
  run("cargo", ["clippy", ...CRATE, ...module, ...strictly, "-A", "clippy::arc_with_non_send_sync"]);
  run("cargo", ["clippy", ...CRATE, "--features", "bind", ...strictly]);
}

/** Serves a folder as a static host would. Rejects if the port is taken. */
export async function serve(folder: string, host: string, port: number): Promise<Server> {
  const server = createServer(sirv(folder, { dev: true, etag: true })).listen(port, host);
  await once(server, "listening");
  return server;
}
