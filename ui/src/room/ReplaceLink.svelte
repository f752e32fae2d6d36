<!-- The host's way to shut out whoever holds the link and is not in the room. -->
<script lang="ts">
  import { call } from "../backend";
  import Confirm from "../parts/Confirm.svelte";
  import type { Question } from "../parts/question";
  import { messages } from "../state/messages.svelte";
  import { t } from "../text/index.svelte";

  let question: Question | null = $state.raw(null);
  let isReplaced = $state(false);
  const words = $derived(t().room);

  function ask(): void {
    const then = (): Promise<unknown> =>
      call("replace_invitation").then(() => (isReplaced = true), messages.report);
    isReplaced = false;
    question = { title: words.replaceQuestion, detail: words.replaceDetail, yes: words.replace, then };
  }
</script>

<button class="button plain note" onclick={ask}>{words.replaceLink}</button>
<p class={["note", { spoken: !isReplaced }]} role="status">{isReplaced ? words.replaced : ""}</p>
<Confirm bind:question />

<style>
  p {
    text-align: center;
  }
</style>
