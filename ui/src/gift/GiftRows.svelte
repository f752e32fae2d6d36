<!-- Gifts that wait, each under its sender's name. -->
<script lang="ts">
  import type { Gift } from "../backend";
  import Shortcut from "../parts/Shortcut.svelte";
  import { Busy } from "../state/busy.svelte";
  import { t } from "../text/index.svelte";
  import { openGift } from "./open";
  import { senderOf, standingOf } from "./words";

  let { gifts }: { gifts: Gift[] } = $props();
  const FIRST_SHOWN = 2;
  const starting = new Busy();
  let showsAll = $state(false);
  const shown = $derived(showsAll ? gifts : gifts.slice(0, FIRST_SHOWN));
</script>

{#each shown as gift (gift.game)}
  <Shortcut
    sign={gift.picture}
    veiled={gift.next !== null}
    title={senderOf(gift.from)}
    detail={standingOf(gift)}
    onclick={() => starting.with(() => openGift(gift))}
  />
{/each}
{#if shown.length < gifts.length}
  <button class="button plain" onclick={() => (showsAll = true)}>{t().home.showAll(gifts.length)}</button>
{/if}
