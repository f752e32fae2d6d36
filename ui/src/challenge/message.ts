import { t } from "../text/index.svelte";
import { isolated } from "./captions";

/**
 * The text that goes with a challenge's picture. Its link is shorter than the code's, and has no note in it.
 * Chat apps end a link at punctuation, so all of the name is escaped but its letters and digits.
 */
export function messageFrom(name: string, site: string): string {
  const escaped = Array.from(new TextEncoder().encode(name), (byte) =>
    String.fromCharCode(byte).replace(/[^a-z\d]/i, `%${byte.toString(16).toUpperCase().padStart(2, "0")}`),
  );
  const link = `${site}#challenge/from/${escaped.join("")}`;
  return [t().challenge.from(isolated(name)), t().card.tapLink, link].join("\n");
}
