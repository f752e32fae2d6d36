import type { PictureId } from "../backend";
import { live } from "../state/live.svelte";
import { t } from "../text/index.svelte";

/** Adds to `detail` what deleting these pictures means for the room, if one of them is its photo. */
export function withRoomNote(detail: string, pictures: PictureId[]): string {
  const picture = live.room?.albumPicture;
  return picture && pictures.includes(picture) ? `${detail} ${t().room.deletionNote}` : detail;
}
