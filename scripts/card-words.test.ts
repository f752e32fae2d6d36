import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CARD_WORDS, cardWords } from "./card-words.ts";
import { languages } from "./languages.ts";

test("the command line has the page's layout and every language's words for a card, or else `npm run format` writes them", () => {
  expect(readFileSync(CARD_WORDS, "utf8")).toBe(cardWords(languages));
});

test("a name is put into its sentence as it is, since the command line can do no more", () => {
  for (const from of Object.values(languages).flatMap(({ challenge, card }) => [
    challenge.from,
    card.fromSet,
  ])) {
    expect(from("{name}")).toContain("{name}");
    expect(from("{name}").replace("{name}", "수달")).toBe(from("수달"));
  }
});
