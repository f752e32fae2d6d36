<!-- What a game is called, in its header. -->
<script lang="ts">
  import type { Snapshot } from "../backend";
  import { kindOf, titleOf } from "./kinds";

  let { game }: { game: Snapshot } = $props();
  const kind = $derived(kindOf(game));
</script>

{#if kind.Title}<kind.Title {game} title={titleOf(game)} />{:else}{titleOf(game)}{/if}
