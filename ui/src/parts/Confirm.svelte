<script lang="ts">
  import { t } from "../text/index.svelte";
  import type { Question } from "./question";
  import Sheet from "./Sheet.svelte";

  let { question = $bindable() }: { question: Question | null } = $props();

  function answer(yes: boolean): void {
    const asked = question;
    question = null;
    // In a task of its own, so that the sheet is gone at once.
    if (yes && asked) setTimeout(asked.then);
  }
</script>

{#if question}
  <Sheet title={question.title} onclose={() => answer(false)}>
    <p>{question.detail}</p>
    <div class="buttons">
      <button class="button" onclick={() => answer(false)}>{question.no ?? t().cancel}</button>
      <button class="button primary" onclick={() => answer(true)}>{question.yes}</button>
    </div>
  </Sheet>
{/if}

<style>
  p {
    margin-bottom: 8px;
    color: var(--muted);
  }
</style>
