<!-- The winner's score beside the sender's. -->
<script lang="ts">
  import type { ScoreToBeat } from "../backend";
  import { clock, t } from "../text/index.svelte";

  let { mine, theirs, from }: { mine: ScoreToBeat; theirs: ScoreToBeat; from: string } = $props();
  const words = $derived(t().challenge);
</script>

{#snippet score(name: string, own: ScoreToBeat, other: ScoreToBeat)}
  <div>
    <dt class="note clipped" dir="auto">{name}</dt>
    <dd>
      <span class={{ ahead: own.moves < other.moves }}>{t().moveCount(own.moves)}</span>
      <span class={{ ahead: own.timeMs < other.timeMs }}>{clock(own.timeMs, true)}</span>
      {#if own.assisted}<span class="note">{words.withHelp}</span>{/if}
    </dd>
  </div>
{/snippet}

<dl>
  {@render score(words.you, mine, theirs)}
  {@render score(from || words.sender, theirs, mine)}
</dl>

<style>
  dl {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 12px;
    padding-block-end: 2px;
    text-align: center;
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 8px;
  }

  .ahead {
    color: var(--accent);
    font-weight: 700;
  }
</style>
