import type { PictureId, SetKind, SetPicture, SetView } from "../backend";
import { localDate } from "../daily/dates";
import { dateInWords, daysInWords } from "../daily/words";
import { players } from "../players/players.svelte";
import { live } from "../state/live.svelte";
import { t } from "../text/index.svelte";

/** A set goes by its dates until it is given a name. */
export function setName({ kind, name, firstDay, lastDay, madeAt }: SetView): string {
  const words = t().album;
  if (kind !== "own") return words[kind];
  if (name) return name;
  if (firstDay && lastDay) return daysInWords(firstDay, lastDay);
  return words.addedOn(dateInWords(localDate(new Date(madeAt)), "dated"));
}

/** For a screen reader. A caption is not told before its photo is solved. */
export function pictureName({ id, solved, caption }: SetPicture, index: number, kind: SetKind): string {
  if (kind === "builtIn") return t().home.builtIn(id);
  return [t().home.photo(index + 1), solved && caption].filter(Boolean).join(", ");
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
