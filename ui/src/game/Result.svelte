<script lang="ts">
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { onMount } from "svelte";
  import { navigation } from "../app/navigation.svelte";
  import { call } from "../backend";
  import { clock, t } from "../text/index.svelte";
  import type { Session } from "./session.svelte";

  let { session }: { session: Session } = $props();
  let summary: HTMLElement;
  let starting = $state(false);

  const words = $derived(t().result);
  const { moves, elapsedMs, assisted, bestBefore } = $derived(session.standing);
  const isBest = $derived(
    !assisted && (!bestBefore || moves < bestBefore.moves || elapsedMs < bestBefore.timeMs),
  );
  const best = $derived.by(() => {
    if (assisted) return bestBefore;
    const before = bestBefore ?? { moves, timeMs: elapsedMs };
    return { moves: Math.min(moves, before.moves), timeMs: Math.min(elapsedMs, before.timeMs) };
  });

  async function shuffle(): Promise<void> {
    const { picture, crop, size } = session.game;
    starting = true;
    await navigation.play(call("start_game", { setup: { source: { picture }, crop, size } }));
    starting = false;
  }

  onMount(() => summary.focus({ preventScroll: true }));
</script>

<div class="summary" tabindex="-1" bind:this={summary}>
  <h2>{words.title}</h2>
  <p>
    {#if session.par !== null}<span>{words.againstPar(moves - session.par)}</span>{/if}
    {#if isBest}<strong><Trophy size={16} />{words.newBest}</strong>{/if}
  </p>
  {#if assisted}<p class="note">{words.assisted}</p>{/if}
  {#if best}<p class="note">{words.best(best.moves, clock(best.timeMs))}</p>{/if}
</div>
<div class="buttons">
  <button class="button" onclick={session.restart}>{words.again}</button>
  <button class="button primary" disabled={starting} onclick={shuffle}>
    <Shuffle size={20} />{words.next}
  </button>
</div>

<style>
  .summary {
    display: grid;
    gap: 2px;
    padding-bottom: 4px;
    text-align: center;
    animation: appear 0.5s;
  }

  h2 {
    font-size: var(--huge);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 12px;
  }

  strong {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    color: var(--accent);
  }

  .buttons {
    animation: appear 0.5s;
  }
</style>
