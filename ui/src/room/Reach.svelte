<!-- Says who can join a room, and keeps the truth about its relay one tap away. -->
<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import Wifi from "@lucide/svelte/icons/wifi";
  import { t } from "../text/index.svelte";

  interface Props {
    overInternet: boolean;
    relay?: string | null;
    /** False under the choice that names it already. */
    isNamed?: boolean;
    /** For a guest, who did not choose the relay and is about to contact it. */
    showsRelay?: boolean;
  }

  let { overInternet, relay = null, isNamed = true, showsRelay = false }: Props = $props();
  const words = $derived(t().room);
</script>

<div class="reach note">
  {#if overInternet}<Globe size={18} />{:else}<Wifi size={18} />{/if}
  <div class="grow">
    <p role="status">
      {#if isNamed}<strong>{overInternet ? words.internet : words.local}</strong><br />{/if}
      {overInternet ? words.internetSummary : words.localNote}
      {#if relay && showsRelay}<br />{words.relay(relay)}{/if}
    </p>
    {#if overInternet}
      <details>
        <summary>{words.howItConnects}</summary>
        <p>
          {words.internetNote}
          {#if relay && !showsRelay}<br />{words.relay(relay)}{/if}
        </p>
      </details>
    {/if}
  </div>
</div>

<style>
  .reach {
    display: flex;
    gap: 10px;
  }

  .reach :global(svg) {
    flex: none;
  }

  summary {
    min-height: 44px;
    padding-block: 12px;
    color: var(--accent);
    cursor: pointer;
  }
</style>
