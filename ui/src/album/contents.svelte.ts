import { untrack } from "svelte";
import { call, type SetContents, type SetId } from "../backend";
import { loaded } from "../state/loaded.svelte";
import { navigation } from "../state/navigation.svelte";

/** A set for the screen that shows it, which is left once the set is gone. Call it while a component starts. */
export function contentsOf(set: () => SetId): { readonly current: SetContents | null | undefined } {
  const contents = loaded(() => call("read_set", { set: set() }));
  $effect(() => {
    if (contents.current === null) untrack(navigation.back);
  });
  return contents;
}
