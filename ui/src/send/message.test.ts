import { expect, test } from "vitest";
import { messageFrom } from "./message";

test("the link stands on its own line, and gives back any name", () => {
  for (const name of ["Fox", "", "수달 <b>&(1).", "ليلى 🦊"]) {
    const link = messageFrom(name, "https://example.org/game/").split("\n")[2]!;
    const escaped = /^https:\/\/example\.org\/game\/#challenge\/from\/([a-zA-Z\d%]*)$/.exec(link)![1]!;
    expect(decodeURIComponent(escaped)).toBe(name);
  }
});
