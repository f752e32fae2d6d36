import type { Fault } from "../backend";
import { en, type Text } from "./en";

/** A language is a file here, named by its tag (`ko.ts`, `pt-BR.ts`), that exports a table under the tag's letters. */
const files = import.meta.glob<Record<string, Text>>(["./??.ts", "./??-*.ts"], { eager: true });

export const languages = Object.entries(files).map(([file, exports]) => {
  const tag = file.slice("./".length, -".ts".length);
  return { tag, text: exports[tag.replace(/-/g, "")] ?? en };
});

/** A table that leaves one of Rust's faults out, or misreads its details, fails the type check. */
type Wordings = { [Code in Fault["code"]]: string | ((fault: Extract<Fault, { code: Code }>) => string) };

let text: Text = $state.raw(en);

/** The words of the player's language. Reading it makes a component follow a change of language. */
export const t = (): Text => text;

export function describe(fault: Fault): string {
  const wordings: Wordings = text.faults;
  const wording = wordings[fault.code] ?? text.faults.unexpected;
  return typeof wording === "string" ? wording : wording(fault as never);
}

/** Takes a language's tag. For `system`, or a tag that has no table, the system's languages decide. */
export function useLanguage(choice: string): void {
  const wanted = [choice, ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
  const found = wanted.map((tag) => languages.find((language) => language.tag === tag)).find(Boolean);
  text = found?.text ?? en;
  document.documentElement.lang = found?.tag ?? "en";
}

/** Like `4:07` or `1:04:07`. A race is close enough to need tenths. */
export function clock(milliseconds: number, tenths = false): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (part: number): string => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${head}:${two(seconds)}${tenths ? `.${Math.floor(milliseconds / 100) % 10}` : ""}`;
}
