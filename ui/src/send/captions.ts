// The words on a card and on a film. Rust has no fonts, so it is handed them as a picture.

import type { Size, Standing } from "../backend";
import { SITE } from "../state/build";
import { clock, t } from "../text/index.svelte";
import { letter, type Block } from "./lettering";
import { CARD, joined } from "./lettering-layout";

const FILM_WIDTH = 448;
/** A player's words that are longer than this get three lines. */
const ONE_LINE = 20;

/** Keeps a name or an address in its own direction, whatever is around it. */
export const isolated = (text: string): string => text && `\u2068${text}\u2069`;

const PLACE = isolated(SITE?.replace(/^https:\/\/|\/$/g, "") ?? "Photoslide");

/** With a `score`, it is the one to beat. Without, the card is a gift. */
export function cardCaption(from: string, size: Size, score?: Standing): string {
  const toBeat = score && t().challenge.toBeat(t().moveCount(score.moves), clock(score.elapsedMs));
  return onCard(t().challenge.from(isolated(from)), facts(size, [toBeat], score));
}

export function partCaption(from: string, set: { name: string; part: number; parts: number }): string {
  const part = t().card.part(String(set.part), String(set.parts));
  return onCard(t().card.fromSet(isolated(from)), joined(isolated(set.name), part));
}

export function filmCaption(size: Size, score: Standing): string {
  const text = facts(size, [t().moveCount(score.moves), clock(score.elapsedMs)], score);
  return onFilm([{ text, size: 28, height: 38 }]);
}

/** Goes under the heart. Either may be empty. */
export function answerCaption(name: string, words: string): string {
  return onFilm([
    { text: isolated(name.trim()), size: 32, height: 46 },
    { text: isolated(words.trim()), size: 24, height: words.length > ONE_LINE ? 98 : 40 },
  ]);
}

function onCard(title: string, facts: string): string {
  const texts = [title, facts, SITE ? t().card.atSite : t().card.inApp, PLACE];
  const blocks = CARD.slots.map((slot, index) => ({ ...slot, text: texts[index]! }));
  return letter({ ...CARD, colour: "#fff", align: "start" }, blocks);
}

/** The film is as tall as its paragraphs need. */
function onFilm(paragraphs: { text: string; size: number; height: number }[]): string {
  const blocks: Block[] = [];
  let bottom = 0;
  for (const { text, size, height } of [...paragraphs, { text: PLACE, size: 18, height: 26 }]) {
    if (text) blocks.push({ text, size, top: bottom, bottom: (bottom += height) });
  }
  return letter({ width: FILM_WIDTH, height: bottom, colour: "#2a2420", align: "center" }, blocks);
}

function facts({ columns, rows }: Size, more: (string | undefined)[], score?: Standing): string {
  return joined(t().size(columns, rows), ...more, score?.assisted ? t().challenge.withHelp : undefined);
}
