import { app } from "../app/state.svelte";

/** Shows a photo from the gallery: a challenge as one, and any other in set-up. */
export function openPick(pick: number): Promise<void> {
  app.go({ name: "setup", source: { pick } });
  return Promise.resolve();
}
