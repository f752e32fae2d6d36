// Building and serving the browser version.

import { once } from "node:events";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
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
/** Where ui/web/vite.config.ts looks for the modules and their bindings. */
const BOUND = "target/web-core";
const TABLES = `${BOUND}/tables`;
const CRATE = ["--locked", "--package", "photoslide-web"];
const MODULES = [...CRATE, "--examples", "--target", WASM, "--profile", "web"];
const BUILD_MODULES = ["build", ...MODULES];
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
  startInBackground("cargo", BUILD_MODULES, WITHOUT_CLIPPY);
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
  run("cargo", BUILD_MODULES, WITHOUT_CLIPPY);
  for (const name of ["small", "whole"]) {
    run("cargo", ["run", ...BINDER, "--", `target/${WASM}/web/examples/${name}.wasm`, `${BOUND}/${name}`]);
    renameSync(`${BOUND}/${name}/core_bg.wasm`, `${BOUND}/${name}.wasm`);
  }
  joinBindings();
  run("tsx", ["scripts/first-run.ts", BOUND]);
  run("target/debug/examples/tables", [TABLES]);
  writeFileSync(`${TABLES}.bin`, gzipSync(readFileSync(TABLES)));
  run("target/debug/examples/faces", [`${BOUND}/faces.bin`]);
  run("vite", ["build", "ui/web"]);
}

/**
 * The modules export the same names, but each needs its own bindings. This writes `core.js`, which stands for
 * those of the module that it is started with, so that one script for each worker runs either.
 */
function joinBindings(): void {
  const exported = readFileSync(`${BOUND}/small/core.js`, "utf8").matchAll(
    /^export (?:class|function) (\w+)/gm,
  );
  const names = [...exported].map(([, name]) => name).join(", ");
  const script = `import * as small from "./small/core.js";
import * as whole from "./whole/core.js";
export let ${names};
export default function init(options) {
  const isSmall = WebAssembly.Module.exports(options.module_or_path).some(({ name }) => name === "start_small");
  const bindings = isSmall ? small : whole;
  ({ ${names} } = bindings);
  return bindings.default(options);
}
`;
  writeFileSync(`${BOUND}/core.js`, script);
  // For Node, which runs the bindings in first-run.ts.
  writeFileSync(`${BOUND}/package.json`, '{ "type": "module" }');
}

/** With the site's own profile, the C libraries and the macros are compiled only once. */
export function lintModule(): void {
  // The core's `Arc`s are for the app's threads. A browser's futures are never `Send`.
  run("cargo", [
    "clippy",
    ...MODULES,
    "--lib",
    "--",
    "-D",
    "warnings",
    "-A",
    "clippy::arc_with_non_send_sync",
  ]);
}

/** Serves a folder as a static host would. Rejects if the port is taken. */
export async function serve(folder: string, host: string, port: number): Promise<Server> {
  const server = createServer(sirv(folder, { dev: true, etag: true })).listen(port, host);
  await once(server, "listening");
  return server;
}
