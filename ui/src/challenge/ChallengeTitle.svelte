<!-- What was sent goes by its sender, if they gave a name. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Snapshot } from "../backend";
  import { t } from "../text/index.svelte";
  import { Challenge } from "./challenge.svelte";
  import Named from "../parts/Named.svelte";

  let { game, title }: { game: Snapshot; title: string } = $props();
  const challenge = new Challenge(untrack(() => game.id));
  const from = $derived(challenge.view?.from);
</script>

{#if from}<Named sentence={t().challenge.line} name={from} />{:else}{title}{/if}
