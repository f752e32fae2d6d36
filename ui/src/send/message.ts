import { t } from "../text/index.svelte";
import { isolated } from "./captions";

/**
 * The text that goes with cards. Its link is shorter than the code's, and has no note in it.
 * Chat apps end a link at punctuation, so all of the name is escaped but its letters and digits.
 */
export function messageFrom(name: string, site: string, cards = 1): string {
  const escaped = Array.from(new TextEncoder().encode(name), (byte) =>
    String.fromCharCode(byte).replace(/[^a-z\d]/i, `%${byte.toString(16).toUpperCase().padStart(2, "0")}`),
  );
  const link = `${site}#challenge/from/${escaped.join("")}`;
  const { challenge, card } = t();
  const [from, how] = cards > 1 ? [card.fromSet, card.tapLinkForSet] : [challenge.from, card.tapLink];
  return [from(isolated(name)), how, link].join("\n");
}
