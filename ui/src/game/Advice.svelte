<!-- The line under the board: the hint in words, or else `children`. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { markInWords } from "../board/words";
  import { hintInWords, lightsInWords } from "../coach/steps";
  import { t } from "../text/index.svelte";
  import type { Hints } from "./hints.svelte";

  let { hints, numbers, children }: { hints: Hints; numbers: boolean; children: Snippet } = $props();
  const { size, tiles } = $derived(hints.session.game);
</script>

<p role="status">
  <span class="spoken">{markInWords(size, tiles, hints.guide.marked)}</span>
  {#if hints.step}
    <strong data-aim={hints.step.kind}>{hintInWords(hints.step, numbers)}</strong>
    {#if !hints.showsArrows}
      <span class="spoken">{lightsInWords(size, hints.step)}</span>
      <span class="more">{t().coach.more}</span>
    {/if}
  {:else if hints.shortest}
    <strong>{t().game.movesLeft(hints.shortest.movesLeft, hints.shortest.shortest)}</strong>
  {:else if hints.isStepDone}
    {t().coach.done}
  {:else}
    {@render children()}
  {/if}
</p>

<style>
  .more {
    display: inline-block;
  }

  strong {
    color: var(--ink);
    font-weight: 600;
  }
</style>
