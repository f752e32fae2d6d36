<!-- Sets or pictures in columns. More are drawn as the end nears, so thousands stay quick. -->
<script lang="ts" generics="Item extends { id: unknown }">
  import { tick, type Snippet } from "svelte";
  import NearEnd from "../parts/NearEnd.svelte";
  import { placeHere } from "../state/place";

  interface Props {
    items: Item[];
    /** The least width of a column, in CSS. */
    width?: string;
    gap?: string;
    /** For a list that is never very long: the rest is drawn straight after the first, and not during a scroll. */
    drawsAhead?: boolean;
    cell: Snippet<[item: Item, index: number]>;
  }

  let { items, width = "min(30%, 140px)", gap = "8px", drawsAhead = false, cell }: Props = $props();
  const FIRST = 12;
  /** Few enough to be drawn within a frame of a scroll. */
  const MORE = 4;
  const place = placeHere();
  let drawn = $state(place.scrollTop > 0 ? Math.max(place.drawn, FIRST) : FIRST);

  function drawMore(): void {
    drawn += MORE;
    place.drawn = drawn;
  }

  $effect(() => {
    if (!drawsAhead || drawn >= items.length) return;
    const frame = requestAnimationFrame(drawMore);
    return () => cancelAnimationFrame(frame);
  });

  // A button loses the focus when it is moved in the page, and a screen reader its place.
  $effect.pre(() => {
    void items;
    const focused = document.activeElement;
    void tick().then(() => {
      if (focused instanceof HTMLButtonElement && document.activeElement === document.body)
        focused.focus({ preventScroll: true });
    });
  });
</script>

<div class="pictures">
  <ul style:--least={width} style:gap>
    {#each items.slice(0, drawn) as item, index (item.id)}<li>{@render cell(item, index)}</li>{/each}
  </ul>
  {#if !drawsAhead && drawn < items.length}<NearEnd {drawn} onnear={drawMore} />{/if}
</div>

<style>
  .pictures {
    position: relative;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--least), 1fr));
  }
</style>
