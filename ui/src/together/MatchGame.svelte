<!-- A launch and history each open one game. If it is one of a match that goes on, both boards come back. -->
<script lang="ts">
  import type { Snapshot } from "../backend";
  import MatchScreen from "./MatchScreen.svelte";

  let { snapshot }: { snapshot: Snapshot } = $props();
</script>

{#if snapshot.inMatch}<MatchScreen {...snapshot.inMatch} />{/if}
