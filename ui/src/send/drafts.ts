// Notes that were written and not sent, so that closing the sheet by mistake loses nothing.

import { players } from "../players/players.svelte";

export const drafts = new Map<string, string>();

/** A note is for one player's pictures or game, at whatever size they are then sent. */
export const draftKey = (subject: unknown): string => JSON.stringify([players.current?.id, subject]);
