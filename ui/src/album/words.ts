import type { PictureId, SetKind, SetPicture, SetView } from "../backend";
import { localDate } from "../daily/dates";
import { dateInWords, daysInWords } from "../daily/words";
import { players } from "../players/players.svelte";
import { live } from "../state/live.svelte";
import { t } from "../text/index.svelte";

/** A set goes by its dates until it is given a name, or by who sent it. */
export function setName({ kind, name, sender, firstDay, lastDay, madeAt }: SetView): string {
  const words = t().album;
  if (kind !== "own" && kind !== "received") return words[kind];
  if (name) return name;
  if (kind === "received") return sender ? t().challenge.line(sender) : words.sent;
  if (firstDay && lastDay) return daysInWords(firstDay, lastDay);
  return words.addedOn(dayOf(madeAt));
}

export const dayOf = (time: number): string => dateInWords(localDate(new Date(time)), "dated");

/** Whether its pictures came from someone else. */
export const isReceived = (kind: SetKind): boolean => kind === "sent" || kind === "received";

/** Names the parts that have not come, like `3, 7–12`. It is empty if all have. */
export function missingParts({ missing }: Pick<SetView, "missing">): string {
  const has = (part: number): boolean => missing.includes(part);
  const runs = missing.flatMap((first) => {
    if (has(first - 1)) return [];
    const last = missing.find((part) => part >= first && !has(part + 1));
    return first === last ? first : `${first}–${last}`;
  });
  return runs.length > 0 ? t().album.missing(runs.join(", ")) : "";
}

/** For a screen reader. A caption is not told before its photo is solved. */
export function pictureName({ id, number, solved, caption }: SetPicture, kind: SetKind): string {
  if (kind === "builtIn") return t().home.builtIn(id);
  return [t().home.photo(number), solved && caption].filter(Boolean).join(", ");
}

/** Adds to `detail` what deleting these pictures means for the other players, and for the room. */
export function withConsequences(detail: string, pictures: PictureId[]): string {
  const inRoom = live.room?.albumPicture;
  const notes = [
    players.others.length > 0 && t().players.sharedAlbum,
    inRoom && pictures.includes(inRoom) && t().room.deletionNote,
  ];
  return [detail, ...notes].filter(Boolean).join(" ");
}
