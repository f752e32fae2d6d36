<!-- What has just come, and from whom. It is saved already, and waits on home if it is left. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { untrack } from "svelte";
  import Adding from "../arrivals/Adding.svelte";
  import type { Gift } from "../backend";
  import { Challenge } from "../challenge/challenge.svelte";
  import Named from "../parts/Named.svelte";
  import ReportChallenge from "../challenge/ReportChallenge.svelte";
  import Stage from "../parts/Stage.svelte";
  import { Busy } from "../state/busy.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import MissingParts from "../album/MissingParts.svelte";
  import { openGift } from "./open";
  import Shuffled from "./Shuffled.svelte";
  import { actionOf, greetingOf, isSet } from "./words";

  let { gift }: { gift: Gift } = $props();
  const challenge = new Challenge(untrack(() => gift.game));
  const starting = new Busy();

  const words = $derived(t().challenge);
  const { set, from, next } = $derived(gift);
  const isHeldUp = $derived(next === null && set.missing.length > 0);
</script>

<Stage title={(isSet(gift) && set.name) || t().album.sent} onback={navigation.back}>
  {#snippet actions()}{#if challenge.view}<ReportChallenge view={challenge.view} round />{/if}{/snippet}
  <Shuffled game={gift.game} />
  {#snippet controls()}
    <div class="about">
      <h2><Named sentence={greetingOf(isSet(gift) ? set.total : 1)} name={from} /></h2>
      {#if isSet(gift) && set.solved > 0}
        <p class="note">{t().album.collected(set.solved, set.total)}</p>
      {:else if next !== null}
        <p class="note">{challenge.view?.hasNote ? words.hasNote : words.hasNoNote}</p>
      {/if}
    </div>
    <Adding />
    <MissingParts {set} primary={isHeldUp} />
    {#if !isHeldUp}
      <div class="buttons">
        <button
          class="button primary"
          disabled={starting.now}
          onclick={() => starting.with(() => openGift(gift))}
        >
          <Play size={18} fill="currentColor" />{actionOf(gift)}
        </button>
      </div>
    {/if}
  {/snippet}
</Stage>

<style>
  .about {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    text-align: center;
  }

  h2 {
    text-wrap: balance;
  }
</style>
