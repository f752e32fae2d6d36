<!-- What a step asks for its third star. -->
<script lang="ts">
  import type { Snapshot } from "../backend";
  import { t } from "../text/index.svelte";

  let { game }: { game: Snapshot } = $props();
  const feat = $derived(game.step?.feat);
</script>

{#if feat}<p class="note">{t().journey.feats[feat]}</p>{/if}

<style>
  p {
    padding-top: 4px;
    text-align: center;
  }
</style>
