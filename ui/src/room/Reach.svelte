<!-- Says truthfully who a room talks to. -->
<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import Wifi from "@lucide/svelte/icons/wifi";
  import { t } from "../text/index.svelte";

  interface Props {
    overInternet: boolean;
    relay?: string | null;
    /** False under the choice that names it already. */
    isNamed?: boolean;
  }

  let { overInternet, relay = null, isNamed = true }: Props = $props();
  const words = $derived(t().room);
</script>

<div class="note" role="status">
  {#if overInternet}<Globe size={18} />{:else}<Wifi size={18} />{/if}
  <p class="grow">
    {#if isNamed}<strong>{overInternet ? words.internet : words.local}.</strong>{/if}
    {overInternet ? words.internetNote : words.localNote}
    {#if overInternet && relay}<br />{words.relay(relay)}{/if}
  </p>
</div>

<style>
  div {
    display: flex;
    gap: 10px;
  }

  div :global(svg) {
    flex: none;
  }
</style>
