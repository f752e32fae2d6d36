import { SvelteMap } from "svelte/reactivity";
import { call, pictureUrl, type PictureId } from "../backend";

/** How often each picture has been framed anew or deleted. A web view would otherwise show its old copy. */
const times = new SvelteMap<PictureId, number>();

export const noteChanged = (picture: PictureId): void =>
  void times.set(picture, (times.get(picture) ?? 0) + 1);

/** A backup may have brought another frame for any photo. */
export async function noteRestored(): Promise<void> {
  for (const { id, own } of (await call("home")).album) if (own) noteChanged(id);
}

/** The address of a picture as it is framed. */
export function framedUrl(kind: "thumbnail" | "cover" | "framed", picture: PictureId): string | undefined {
  return pictureUrl([`${kind}-${picture}`, times.get(picture)].filter(Boolean).join("."));
}
