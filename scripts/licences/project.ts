import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Credit } from "../../ui/src/about/licences.ts";

export type Project = Omit<Credit, "texts"> & { texts: string[] };

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const readOurs = (path: string): string => readFileSync(join(ROOT, path), "utf8");

/** The licences and notices that a package ships, or if it has none, the terms that it names. */
export function textsOf(folder: string, licence: string, holders: string): string[] {
  const files = readdirSync(folder)
    .filter((name) => /^((un)?licen[cs]e|copying|copyright|notice|patents)/i.test(name))
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
  if (files.length > 0) return files.sort().map((path) => readFileSync(path, "utf8"));
  return [`Copyright (c) ${holders}`, termsOf(licence)];
}

/** Our own two licences are the standard texts. Any other is named by its address. */
export function termsOf(licence: string): string {
  const choices = licence.split(/ OR |\s*\/\s*/);
  if (choices.includes("MIT")) return /Permission is hereby.*/s.exec(readOurs("LICENSE-MIT"))![0];
  if (choices.includes("Apache-2.0")) return readOurs("LICENSE-APACHE");
  const addresses = licence.match(/[\w.+-]+/g)?.filter((word) => !/^(AND|OR|WITH)$/.test(word)) ?? [];
  return addresses.map((id) => `The terms are at https://spdx.org/licenses/${id}.html`).join("\n\n");
}
