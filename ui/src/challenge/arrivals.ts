import { navigation } from "../app/navigation.svelte";

/** Shows a photo from the gallery: a challenge as one, and any other in set-up. */
export function openPick(pick: number): Promise<void> {
  navigation.go({ name: "setup", source: { pick } });
  return Promise.resolve();
}
