<!-- Says truthfully who a room talks to. -->
<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import Wifi from "@lucide/svelte/icons/wifi";
  import { t } from "../text/index.svelte";

  let { overInternet, relay = null }: { overInternet: boolean; relay?: string | null } = $props();
  const words = $derived(t().room);
</script>

<div class="note" role="status">
  {#if overInternet}<Globe size={18} />{:else}<Wifi size={18} />{/if}
  <p class="grow">
    <strong>{overInternet ? words.internet : words.local}.</strong>
    {overInternet ? words.internetNote : words.localNote}
    {#if overInternet && relay}<br />{words.relay(relay)}{/if}
  </p>
</div>

<style>
  div {
    display: flex;
    gap: 10px;
  }
</style>
