<script lang="ts">
  import type { Snapshot, Standing } from "../backend";
  import ShareDaily from "./ShareDaily.svelte";

  let { game, standing }: { game: Snapshot; standing: Standing } = $props();
  const { stars, moves, elapsedMs: timeMs, assisted } = $derived(standing);
</script>

{#if "date" in game.mode}
  <ShareDaily date={game.mode.date} size={game.size} result={{ stars, moves, timeMs, assisted }} />
{/if}
