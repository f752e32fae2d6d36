import { live } from "./live.svelte";
import { messages } from "./messages.svelte";

/**
 * Rust's answer to `read`, which is asked again after such a change as a deletion, and when the state that it reads changes.
 * The last answer stays until the next has come. Call it while a component starts.
 */
export function loaded<Answer>(read: () => Promise<Answer>): { readonly current: Answer | undefined } {
  let current: Answer | undefined = $state.raw();
  $effect(() => {
    void live.changes;
    let isWanted = true;
    read().then(
      (answer) => isWanted && (current = answer),
      (error: unknown) => isWanted && messages.report(error),
    );
    return () => (isWanted = false);
  });
  return {
    get current(): Answer | undefined {
      return current;
    },
  };
}
