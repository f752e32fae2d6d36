// The words that the command line puts on a challenge, taken from each language's file.

import type { Text } from "../ui/src/text/en.ts";

export const CARD_WORDS = new URL("../src-tauri/crates/cli/src/card-words.json", import.meta.url);

/** What that file should hold. */
export function cardWords(languages: Record<string, Text>): string {
  const entries = Object.entries(languages).map(([tag, { direction, challenge, card }]) => [
    tag,
    {
      isRightToLeft: direction === "rtl",
      from: challenge.from("{name}"),
      fromSomeone: challenge.from(""),
      atSite: card.atSite,
      inApp: card.inApp,
    },
  ]);
  return `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
}
