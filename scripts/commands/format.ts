import { run } from "../programs";
import { installComponent, requireRust } from "../setup/rust";

/** `npm run format` */
export function format(): void {
  requireRust();
  installComponent("rustfmt");
  run("prettier", ["--write", "--list-different", "."]);
  run("cargo", ["fmt", "--all"]);
}
