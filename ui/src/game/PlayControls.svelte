<script lang="ts">
  import { onMount, type ComponentProps } from "svelte";
  import { arrowDirection, cellToSend } from "../board/rules";
  import { isSheetOpen } from "../state/layers.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import Advice from "./Advice.svelte";
  import Tools from "./Tools.svelte";

  let {
    session,
    hints,
    numbers,
    toggleNumbers,
    peeking = $bindable(),
  }: ComponentProps<typeof Tools> = $props();

  const { size, tiles, trail, hasLookalikes, pictureMissing, rules } = $derived(session.game);
  const tip = $derived.by(() => {
    const words = t().game;
    if (pictureMissing) return words.pictureMissing;
    if (trail.length > 1) return "";
    return hasLookalikes && numbers && !settings.current.numbers ? words.lookalikes : words.firstSlide;
  });

  /** Letters go by their place on the keyboard, so that they work while typing Korean too. */
  function press(event: KeyboardEvent): void {
    if (isSheetOpen() || event.altKey || session.standing.status !== "playing") return;
    const direction = arrowDirection(event.key);
    const cell = direction ? cellToSend(size, tiles.indexOf(0), direction, event.shiftKey) : null;
    const shortcuts: Record<string, () => void> = {
      KeyZ: event.shiftKey ? session.redo : session.undo,
      KeyY: session.redo,
      KeyH: () => rules.help && hints.ask(),
      KeyN: toggleNumbers,
      KeyP: () => (peeking = true),
    };
    if (cell !== null) session.slide(cell);
    shortcuts[event.code]?.();
    if (direction) event.preventDefault();
  }

  // A finger or key that is still down when the game ends has nothing left to let go of.
  onMount(() => () => (peeking = false));
</script>

<svelte:window
  onkeydown={press}
  onkeyup={(event: KeyboardEvent) => event.code === "KeyP" && (peeking = false)}
  onblur={() => (peeking = false)}
/>

<div class="advice"><Advice {hints} {numbers}>{tip}</Advice></div>
<Tools {session} {hints} {numbers} {toggleNumbers} bind:peeking />

<style>
  /* Room for two lines is kept, so that the board does not move when it speaks. */
  .advice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    min-height: 2.7em;
    margin-bottom: 8px;
    color: var(--muted);
    font-size: var(--small);
    text-align: center;
  }

  @media (min-height: 700px) {
    .advice {
      min-height: 4.05em;
      font-size: calc(var(--small) * 1.15);
    }
  }
</style>
