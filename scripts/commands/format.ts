import { writeFileSync } from "node:fs";
import { CARD_WORDS, cardWords } from "../card-words";
import { run } from "../programs";
import { installComponent, requireRust } from "../setup/rust";

/** `npm run format` */
export async function format(): Promise<void> {
  // Loaded only here, so that a slip in a language's file stops no other command.
  writeFileSync(CARD_WORDS, cardWords((await import("../languages")).languages));
  requireRust();
  installComponent("rustfmt");
  run("prettier", ["--write", "--list-different", "."]);
  run("cargo", ["fmt", "--all"]);
}
