import type { Fault, Language } from "../backend";
import { en, type Text } from "./en";
import { wordings } from "./faults";
import { ko } from "./ko";

let korean = $state(false);

/** The words of the player's language. Reading it makes a component follow a change of language. */
export const t = (): Text => (korean ? ko : en);

export const describe = (fault: Fault): string => wordings(fault)[korean ? 1 : 0];

export function useLanguage(choice: Language): void {
  const system = navigator.languages
    .map((tag) => tag.slice(0, 2))
    .find((code) => ["en", "ko"].includes(code));
  const language = choice === "system" ? (system ?? "en") : choice;
  korean = language === "ko";
  document.documentElement.lang = language;
}

/** Like `4:07` or `1:04:07`. A race is close enough to need tenths. */
export function clock(milliseconds: number, tenths = false): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (part: number): string => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${head}:${two(seconds)}${tenths ? `.${Math.floor(milliseconds / 100) % 10}` : ""}`;
}
