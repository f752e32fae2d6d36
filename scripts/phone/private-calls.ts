// Keeps docs/mobile.md true about which crates call the parts of SystemConfiguration that are private on
// iOS. It fails when a new one arrives, and also when an update lifts the limit.

import { readFileSync } from "node:fs";
import { Failure } from "../failure";
import { outputOf } from "../programs";

const DOC = "docs/mobile.md";
const BINDINGS = /system-configuration/;

export function checkPrivateCalls(target: string): void {
  const format = ["--edges=normal", "--prefix=depth", "--format={p} {f}"];
  const tree = outputOf("cargo", [
    "tree",
    "--locked",
    "--package=photoslide-app",
    "--target",
    target,
    ...format,
  ]);
  if (tree === undefined) throw new Failure("`cargo tree --locked` failed. Is Cargo.lock up to date?");
  const found = callersIn(tree).join(", ") || "none";
  const documented = callersDocumented(readFileSync(DOC, "utf8")).join(", ") || "none";
  if (found !== documented) {
    throw new Failure(`Crates that call private iOS functions: ${found}. But ${DOC} lists: ${documented}.`);
  }
  console.log(`\nCrates that call private iOS functions, as ${DOC} says: ${found}`);
}

/** Each line of `tree` is a depth, a crate, its version and its features. */
export function callersIn(tree: string): string[] {
  const ancestors: { name: string; features: string }[] = [];
  const callers = new Set<string>();
  for (const [, depth, name = "", features = ""] of tree.matchAll(/^(\d+)(\S+) (.*)$/gm)) {
    ancestors[Number(depth)] = { name, features };
    const parent = ancestors[Number(depth) - 1];
    if (parent && BINDINGS.test(name) && makesCalls(parent.name, parent.features)) callers.add(parent.name);
  }
  return [...callers].sort();
}

/** Whatever depends on the bindings is taken to call them, apart from these, whose sources were read. */
function makesCalls(crate: string, features: string): boolean {
  if (crate === "netdev") return features.includes("apple-system-configuration-extra");
  // netwatch names the bindings only to set their oldest version.
  return crate !== "netwatch" && !BINDINGS.test(crate);
}

/** The first column of the table under the heading about the App Store. */
export function callersDocumented(doc: string): string[] {
  const section = doc.split(/^#+ /m).find((part) => part.startsWith("The App Store may refuse")) ?? "";
  return [...section.matchAll(/^\| `([\w-]+)`/gm)].map(([, crate = ""]) => crate).sort();
}
