<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import type { Snippet } from "svelte";
  import { isSheetOpen } from "../app/layers.svelte";
  import { app } from "../app/state.svelte";
  import { backend } from "../backend";
  import Board from "../board/Board.svelte";
  import { arrowDirection, cellToSend, lineFrom } from "../board/rules";
  import Confirm from "../parts/Confirm.svelte";
  import type { Question } from "../parts/question";
  import Stage from "../parts/Stage.svelte";
  import { t } from "../text/index.svelte";
  import Result from "./Result.svelte";
  import Score from "./Score.svelte";
  import type { Session } from "./session.svelte";
  import Tools from "./Tools.svelte";

  interface Props {
    session: Session;
    numbers: boolean;
    toggleNumbers: () => void;
    onback: () => void;
    rivals?: Snippet;
    finish?: Snippet;
  }

  let { session, numbers, toggleNumbers, onback, rivals, finish }: Props = $props();
  let peeking = $state(false);
  let question: Question | null = $state.raw(null);

  const { id, size, tiles, race, trail, hasLookalikes } = $derived(session.game);
  const words = $derived(t().game);
  const won = $derived(session.standing.status === "won");
  const untouched = $derived(trail.length === 1);

  const hinted = $derived.by(() => {
    const line = session.hint && lineFrom(size, tiles, session.hint.cell);
    return line && words.hinted(tiles[line.cells[0] ?? 0] ?? 0, line.direction);
  });
  const advice = $derived.by(() => {
    if (session.hint) return words.movesLeft(session.hint.movesLeft, session.hint.shortest);
    if (hasLookalikes && numbers && !app.settings.numbers) return words.lookalikes;
    return untouched ? words.firstSlide : "";
  });

  function askToRestart(): void {
    const { restartQuestion: title, restartDetail: detail, restart: yes, keepPlaying: no } = words;
    question = { title, detail, yes, no, then: session.restart };
  }

  function askToGiveUp(): void {
    const { giveUpQuestion: title, giveUpDetail: detail, showSolution: yes, keepPlaying: no } = words;
    question = { title, detail, yes, no, then: session.giveUp };
  }

  /** Letters go by their place on the keyboard, so that they work while typing Korean too. */
  function press(event: KeyboardEvent): void {
    if (isSheetOpen() || event.altKey || won) return;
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

<Stage title={t().size(size.columns, size.rows)} glow={backend.boardUrl(id)} {onback}>
  {#snippet actions()}
    {#if !session.isSolved}
      {#if !race}
        <button class="round" aria-label={words.restart} disabled={untouched} onclick={askToRestart}>
          <RotateCcw size={22} />
        </button>
      {/if}
      <button class="button plain" onclick={askToGiveUp}><Flag size={20} />{words.giveUp}</button>
    {/if}
  {/snippet}
  {#snippet above()}
    <Score {session} />
    {@render rivals?.()}
  {/snippet}
  <Board
    game={id}
    {size}
    {tiles}
    {numbers}
    marked={session.hint?.cell}
    whole={session.isSolved ? "finish" : peeking ? "peek" : null}
    onslide={session.slide}
  />
  {#snippet controls()}
    <div class="foot">
      {#if won && finish}
        {@render finish()}
      {:else if won}
        <Result {session} />
      {:else}
        <p class={["advice", { hinted }]} role="status">
          {#if hinted}<span class="spoken">{hinted}</span>{/if}
          {advice}
        </p>
        <Tools {session} {numbers} {toggleNumbers} bind:peeking />
      {/if}
    </div>
    <p class="spoken" aria-live="polite">{session.announcement}</p>
  {/snippet}
</Stage>
<Confirm bind:question />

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
