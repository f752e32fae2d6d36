// The words that the command line puts on a card, and their layout, taken from the page.

import { CARD, joined, TYPE } from "../ui/src/send/lettering-layout.ts";
import type { Text } from "../ui/src/text/en.ts";

export const CARD_WORDS = new URL("../src-tauri/crates/cli/src/card-words.json", import.meta.url);

/** What that file should hold. */
export function cardWords(languages: Record<string, Text>): string {
  const entries = Object.entries(languages).map(
    ([tag, { direction, challenge, card, size }]) =>
      [
        tag,
        {
          isRightToLeft: direction === "rtl",
          from: challenge.from("{name}"),
          fromSomeone: challenge.from(""),
          setFrom: card.fromSet("{name}"),
          setFromSomeone: card.fromSet(""),
          size: size(3, 4).replace("3", "{columns}").replace("4", "{rows}"),
          part: card.part("{part}", "{parts}"),
          partOfSet: joined("{name}", card.part("{part}", "{parts}")),
          atSite: card.atSite,
          inApp: card.inApp,
        },
      ] as const,
  );
  return `${JSON.stringify({ ...TYPE, ...CARD, words: Object.fromEntries(entries) }, null, 2)}\n`;
}
