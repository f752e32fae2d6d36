<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Size } from "../backend";
  import { markInWords } from "../board/words";
  import { aimInWords, partInWords } from "../coach/steps";
  import ReviewButton from "../review/ReviewButton.svelte";
  import { playFrom } from "../solution/playFrom";
  import Transport from "../solution/Transport.svelte";
  import { Busy } from "../state/busy.svelte";
  import { t } from "../text/index.svelte";
  import type { Walk } from "./walk.svelte";

  interface Props {
    walk: Walk;
    size: Size;
    shown: boolean;
    numbers: boolean;
    /** The room has its own ways on. */
    isInRoom: boolean;
    isScored: boolean;
    /** What the kind of puzzle puts ahead of the usual buttons. */
    children: Snippet;
  }

  let { walk, size, shown, numbers, isInRoom, isScored, children }: Props = $props();
  let caption: HTMLElement;
  const starting = new Busy();

  const words = $derived(t().solution);
  const { game, solution, playback, coachStep } = $derived(walk);
  const detail = $derived.by(() => {
    if (!solution) return "";
    if (coachStep) return aimInWords(coachStep, numbers);
    if (!isScored) return "";
    if (solution.proof === "fewestTaps") return words.fewestTaps;
    return solution.proof ? words.fewestMoves(solution.moves) : t().moveCount(solution.moves);
  });

  function playFromHere(): void {
    if (game && playback) void starting.with(() => playFrom(game, playback.tiles));
  }

  // The button that had the focus has gone. Focusing forces a layout, so it gets a task of its own.
  $effect(() => {
    if (!shown) return;
    const timer = setTimeout(() => caption.focus({ preventScroll: true }));
    return () => clearTimeout(timer);
  });
</script>

<div class="caption" role="status" tabindex="-1" bind:this={caption}>
  <p class="heading">
    {#if coachStep}<span>{partInWords(coachStep)}</span>{/if}
    {#if playback}
      <span data-step>{words.step(playback.step, playback.taps.length)}</span>
    {:else}
      <span>{walk.hasFailed ? words.failed : words.finding}</span>
    {/if}
  </p>
  <p class="note" data-aim={coachStep?.kind}>{detail}</p>
  <span class="spoken">{markInWords(size, walk.tiles ?? [], walk.nextCell)}</span>
</div>
{#if walk.hasFailed}
  <div class="buttons">
    {@render children()}<button class="button plain" onclick={walk.retry}>{words.findAgain}</button>
  </div>
{:else if game && !isInRoom}
  <div class="buttons">
    {@render children()}
    <button class="button plain" disabled={starting.now || !playback || walk.isDone} onclick={playFromHere}>
      {words.playFromHere}
    </button>
    {#if game.played > 0 && isScored}<ReviewButton game={game.id} />{/if}
  </div>
{/if}
<Transport {playback} />

<style>
  .caption {
    min-height: 3.9rem;
    display: grid;
    align-content: center;
    text-align: center;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 14px;
    font-size: var(--large);
    font-weight: 700;
  }

  .heading span + span {
    color: var(--muted);
    font-weight: 400;
  }

  .buttons {
    gap: 0;
    margin: -8px 0;
    color: var(--accent);
  }

  /* A label may take two lines, since a second row would squeeze what is above the board. */
  :global(main:not(.cramped)) .buttons {
    flex-wrap: nowrap;
  }
</style>
