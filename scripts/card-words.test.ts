import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CARD_WORDS, cardWords } from "./card-words.ts";
import { languages } from "./languages.ts";

test("the command line has every language's words for a card, or else `npm run format` writes them", () => {
  expect(readFileSync(CARD_WORDS, "utf8")).toBe(cardWords(languages));
});

test("a name is put into its sentence as it is, since the command line can do no more", () => {
  for (const { challenge } of Object.values(languages)) {
    expect(challenge.from("{name}")).toContain("{name}");
    expect(challenge.from("{name}").replace("{name}", "수달")).toBe(challenge.from("수달"));
  }
});
