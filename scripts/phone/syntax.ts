// Parses the Kotlin and the Swift with ast-grep's tree-sitter grammars. That finds broken syntax with no
// SDK. It knows no types, so a wrong name or argument is left for the phone workflow's real build.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { addToPath, run } from "../programs";
import { toolFolder } from "../setup/tools";

const AST_GREP_VERSION = "0.51.1";

/** Where tree-sitter cannot go on, it makes an ERROR node, or an empty one for a token that it missed. */
const rulesFor = (language: string): object[] => [
  { id: `${language}-syntax`, language, message: "this cannot be parsed", rule: { kind: "ERROR" } },
  {
    id: `${language}-missing-token`,
    language,
    message: "a token is missing, perhaps a closing bracket",
    rule: { kind: "source_file", has: { regex: "^$", stopBy: "end" } },
  },
];

export function checkSyntax(folder: string): void {
  installAstGrep();
  const rules = ["kotlin", "swift"].flatMap(rulesFor).map((rule) => JSON.stringify(rule));
  run("ast-grep", [
    "scan",
    "--error",
    "--report-style=medium",
    "--inline-rules",
    rules.join("\n---\n"),
    folder,
  ]);
}

/** It is 55 MB, so it is fetched here rather than with every clone's packages. */
function installAstGrep(): void {
  const folder = toolFolder(`ast-grep-${AST_GREP_VERSION}`);
  const programs = join(folder, "node_modules/.bin");
  if (!existsSync(join(programs, "ast-grep"))) {
    run("npm", [
      "install",
      "--no-audit",
      "--no-fund",
      "--prefix",
      folder,
      `@ast-grep/cli@${AST_GREP_VERSION}`,
    ]);
  }
  addToPath(programs);
}
