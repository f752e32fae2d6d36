<!-- The player does each technique once, on a small board. The coach guides whatever they tap. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { call, type CoachStep } from "../backend";
  import Board from "../board/Board.svelte";
  import { arrowDirection, cellToSend } from "../board/rules";
  import { afterTap } from "../board/taps";
  import { markInWords } from "../board/words";
  import { cue } from "../feedback/cue";
  import Meter from "../parts/Meter.svelte";
  import Stage from "../parts/Stage.svelte";
  import { messages } from "../state/messages.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import { completes, EXERCISES, SIZE } from "./lesson";
  import { aimInWords, guideTo } from "./steps";

  let index = $state(0);
  const exercise = $derived(EXERCISES[index] ?? EXERCISES[0]);
  let tiles = $derived(exercise.start);
  let answer: { step: CoachStep | null; tiles: number[] } | null = $state.raw(null);

  const words = $derived(t().lesson);
  const technique = $derived(words.techniques[exercise.technique]);
  const isLast = $derived(index === EXERCISES.length - 1);
  const isDone = $derived(completes(exercise, tiles));
  // The aim stays up while the coach is asked about the next board, so that it does not flicker.
  const step = $derived.by(() => (isDone ? null : answer?.step));
  const marked = $derived.by(() => (answer?.tiles === tiles ? step?.taps[0] : undefined));

  $effect(() => {
    const asked = tiles;
    call("coach_step", { size: SIZE, tiles: asked }).then((step) => {
      if (asked === tiles) answer = { step, tiles: asked };
    }, messages.report);
  });

  function slide(cell: number): void {
    const after = afterTap(SIZE, tiles, cell);
    if (isDone || after === tiles) return;
    tiles = after;
    cue(isDone ? "row" : "slide");
  }

  function press(event: KeyboardEvent): void {
    const direction = arrowDirection(event.key);
    const cell = direction ? cellToSend(SIZE, tiles.indexOf(0), direction, event.shiftKey) : null;
    if (cell !== null) slide(cell);
  }

  function next(): void {
    answer = null;
    if (isLast) navigation.back();
    else index += 1;
  }

  onMount(() => {
    if (!settings.current.lessonOffered) void settings.change({ lessonOffered: true });
  });
</script>

<svelte:window onkeydown={press} />

<Stage title={words.title} onback={navigation.back}>
  {#snippet actions()}
    <button class="button plain" onclick={navigation.back}>{words.skip}</button>
  {/snippet}
  <Board
    game={null}
    size={SIZE}
    {tiles}
    numbers
    guide={step ? { ...guideTo(step), marked } : {}}
    onslide={slide}
  />
  {#snippet controls()}
    <Meter fraction={(index + Number(isDone)) / EXERCISES.length} />
    <div class="technique" aria-live="polite">
      <h2><span class="spoken">{words.progress(index + 1, EXERCISES.length)}.</span> {technique.name}</h2>
      <p class="note">{technique.how}</p>
    </div>
    <p class="aim" role="status">
      {#if step}
        <span class="spoken">{markInWords(SIZE, tiles, marked)}</span>
        <span data-aim={step.kind}>{aimInWords(step, true)}</span>
      {:else if isDone}
        {isLast ? words.allDone : words.done}
      {/if}
    </p>
    <button class={["button", "pinned", { primary: isDone }]} onclick={next}>
      {isLast ? words.finish : words.next}
    </button>
  {/snippet}
</Stage>

<style>
  .technique,
  .aim {
    display: grid;
    align-content: center;
    text-align: center;
  }

  /* Room is kept for the longest of these, so that the board stays still. */
  .technique {
    align-content: start;
    gap: 4px;
    min-height: 5.2em;
  }

  .aim {
    min-height: 4.05em;
    font-weight: 600;
  }
</style>
