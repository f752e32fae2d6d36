import { dirname } from "node:path";
import { execaSync } from "execa";
import { type Project, ROOT, textsOf } from "./project.ts";

/** One list serves every build, since they share one page. */
const TARGETS = [
  "aarch64-linux-android",
  "aarch64-apple-ios",
  "wasm32-unknown-unknown",
  "x86_64-unknown-linux-gnu",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
];

interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  /** `null` for our own. */
  source: string | null;
  manifest_path: string;
}

function cargo(args: string[]): string {
  // The npm commands never change the lock file. A bare `vite build` may, as a bare `cargo build` does.
  const locked = process.env.npm_lifecycle_event ? ["--locked"] : [];
  return execaSync("cargo", [...args, ...locked], { cwd: ROOT }).stdout;
}

/** The crates of Cargo.lock that are linked into a program: no build tool, macro or test helper. */
export function crates(): Project[] {
  const targets = TARGETS.flatMap((target) => ["--target", target]);
  const tree = cargo(["tree", "--workspace", "--edges=normal,no-proc-macro", "--prefix=none", ...targets]);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const { packages } = JSON.parse(cargo(["metadata", "--format-version=1"])) as { packages: Crate[] };
  return packages
    .filter(({ name, version, source }) => source !== null && linked.has(`${name} v${version}`))
    .map(({ name, version, license, authors, manifest_path }) => {
      const holders = authors.join(", ").replace(/ <.*?>/g, "") || `the ${name} contributors`;
      return {
        name,
        version,
        licence: license ?? "",
        source: `https://crates.io/crates/${name}/${version}`,
        texts: textsOf(dirname(manifest_path), license ?? "", holders),
      };
    });
}
