<script lang="ts">
  import type { Size } from "../backend";
  import { t } from "../text/index.svelte";
  import Transport from "./Transport.svelte";
  import type { Walk } from "./walk.svelte";
  import { markInWords } from "./words";

  let { walk, size, shown }: { walk: Walk; size: Size; shown: boolean } = $props();
  let caption: HTMLElement;

  const words = $derived(t().solution);
  const { solution, goal, steps } = $derived(walk);
  const [heading, detail] = $derived.by(() => {
    if (!solution) return [words.finding, ""];
    if (goal === "finish") return [words.finish, words.finishLesson];
    if (goal) return ["row" in goal ? words.row(goal.row) : words.column(goal.column), words.lineLesson];
    if (solution.proof === "fewestTaps") return ["", words.fewestTaps];
    return ["", solution.proof ? words.fewestMoves(solution.moves) : t().moveCount(solution.moves)];
  });

  // The button that had the focus has gone. Focusing forces a layout, so it gets a task of its own.
  $effect(() => {
    if (!shown) return;
    const timer = setTimeout(() => caption.focus({ preventScroll: true }));
    return () => clearTimeout(timer);
  });
</script>

<div class="caption" role="status" tabindex="-1" bind:this={caption}>
  <p class="heading">
    {#if heading}<span>{heading}</span>{/if}
    {#if solution}<span data-step>{words.step(walk.step, steps)}</span>{/if}
  </p>
  <p class="note">{detail}</p>
  <span class="spoken">{markInWords(size, walk.tiles ?? [], walk.nextCell)}</span>
</div>
<Transport {walk} />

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
</style>
