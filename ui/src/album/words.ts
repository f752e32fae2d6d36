import type { PictureId } from "../backend";
import { players } from "../players/players.svelte";
import { live } from "../state/live.svelte";
import { t } from "../text/index.svelte";

/** Adds to `detail` what deleting these pictures means for the other players, and for the room. */
export function withConsequences(detail: string, pictures: PictureId[]): string {
  const inRoom = live.room?.albumPicture;
  const notes = [
    players.others.length > 0 && t().players.sharedAlbum,
    inRoom && pictures.includes(inRoom) && t().room.deletionNote,
  ];
  return [detail, ...notes].filter(Boolean).join(" ");
}
