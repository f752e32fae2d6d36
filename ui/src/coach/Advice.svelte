<!-- The line under the board: the hint in words, or else `children`. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { markInWords } from "../game/words";
  import { t } from "../text/index.svelte";
  import type { Hints } from "./hints.svelte";

  let { hints, children }: { hints: Hints; numbers: boolean; children: Snippet } = $props();
  const { size, tiles } = $derived(hints.session.game);
</script>

<p role="status">
  {#if hints.hint}
    <span class="spoken">{markInWords(size, tiles, hints.hint.cell)}</span>
    <strong>{t().game.movesLeft(hints.hint.movesLeft, hints.hint.shortest)}</strong>
  {:else}
    {@render children()}
  {/if}
</p>

<style>
  strong {
    color: var(--ink);
    font-weight: 600;
  }
</style>
