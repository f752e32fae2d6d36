// The words on a challenge and on a film. Rust has no fonts, so it is handed them as a picture of the size that
// `Caption` names in the challenge crate. The command line lays a card out in the same way.

import type { Size, Standing } from "../backend";
import { SITE } from "../state/build";
import { clock, t } from "../text/index.svelte";
import { letter, type Panel } from "./lettering";

const ON_CARD: Panel = { width: 712, height: 440, colour: "#fff", align: "start" };
const ON_FILM: Panel = { width: 448, height: 64, colour: "#2a2420", align: "center" };

/** Keeps a name or an address in its own direction, whatever is around it. */
export const isolated = (text: string): string => text && `\u2068${text}\u2069`;

const PLACE = isolated(SITE?.replace(/^https:\/\/|\/$/g, "") ?? "Photoslide");

/** With a `score`, it is the one to beat. */
export function cardCaption(from: string, size: Size, score?: Standing): string {
  const toBeat = score && t().challenge.toBeat(t().moveCount(score.moves), clock(score.elapsedMs));
  return letter(ON_CARD, [
    { text: t().challenge.from(isolated(from)), size: 68, top: 0, bottom: 180 },
    { text: facts(size, [toBeat], score), size: 42, top: 180, bottom: 264 },
    { text: SITE ? t().card.atSite : t().card.inApp, size: 38, top: 268, bottom: 372 },
    { text: PLACE, size: 48, top: 374, bottom: 440 },
  ]);
}

export function filmCaption(size: Size, score: Standing): string {
  const text = facts(size, [t().moveCount(score.moves), clock(score.elapsedMs)], score);
  return letter(ON_FILM, [
    { text, size: 28, top: 0, bottom: 38 },
    { text: PLACE, size: 18, top: 38, bottom: 64 },
  ]);
}

function facts({ columns, rows }: Size, more: (string | undefined)[], score?: Standing): string {
  const help = score?.assisted ? t().challenge.withHelp : undefined;
  return [t().size(columns, rows), ...more, help].filter(Boolean).join(" · ");
}
