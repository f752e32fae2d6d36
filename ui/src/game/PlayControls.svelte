<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import { isSheetOpen } from "../app/layers.svelte";
  import { settings } from "../app/settings.svelte";
  import { arrowDirection, cellToSend } from "../board/rules";
  import { t } from "../text/index.svelte";
  import Result from "./Result.svelte";
  import Tools from "./Tools.svelte";
  import { markInWords } from "./words";

  interface Props extends ComponentProps<typeof Tools> {
    finish?: Snippet;
  }

  let { session, numbers, toggleNumbers, peeking = $bindable(), finish }: Props = $props();

  const { size, tiles, trail, hasLookalikes } = $derived(session.game);
  const words = $derived(t().game);
  const won = $derived(session.standing.status === "won");
  const hinted = $derived(markInWords(size, tiles, session.hint?.cell));
  const advice = $derived.by(() => {
    if (session.hint) return words.movesLeft(session.hint.movesLeft, session.hint.shortest);
    if (hasLookalikes && numbers && !settings.current.numbers) return words.lookalikes;
    return trail.length === 1 ? words.firstSlide : "";
  });

  /** Letters go by their place on the keyboard, so that they work while typing Korean too. */
  function press(event: KeyboardEvent): void {
    if (isSheetOpen() || event.altKey || session.standing.status !== "playing") return;
    const direction = arrowDirection(event.key);
    const cell = direction ? cellToSend(size, tiles.indexOf(0), direction, event.shiftKey) : null;
    const shortcuts: Record<string, () => void> = {
      KeyZ: event.shiftKey ? session.redo : session.undo,
      KeyY: session.redo,
      KeyH: session.askHint,
      KeyN: toggleNumbers,
      KeyP: () => (peeking = true),
    };
    if (cell !== null) session.slide(cell);
    shortcuts[event.code]?.();
    if (direction) event.preventDefault();
  }
</script>

<svelte:window
  onkeydown={press}
  onkeyup={(event: KeyboardEvent) => event.code === "KeyP" && (peeking = false)}
  onblur={() => (peeking = false)}
/>

<div class="foot">
  {#if won && finish}
    {@render finish()}
  {:else if won}
    <Result {session} />
  {:else}
    <p class={["advice", { hinted }]} role="status"><span class="spoken">{hinted}</span> {advice}</p>
    <Tools {session} {numbers} {toggleNumbers} bind:peeking />
  {/if}
</div>
<p class="spoken" aria-live="polite">{session.announcement}</p>

<style>
  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    gap: 8px;
  }

  /* Its room is kept, so that the board does not move when it speaks. */
  .advice {
    min-height: 1.4rem;
    color: var(--muted);
    font-size: var(--small);
    text-align: center;
  }

  .hinted {
    color: var(--ink);
    font-weight: 600;
  }

  /* Where there is room, the result takes no more than was set aside, and the photo stays still. */
  @media (min-height: 700px) {
    .foot {
      min-height: 9.25rem;
    }
  }
</style>
