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
    cell: Snippet<[item: Item, index: number]>;
  }

  let { items, width = "min(30%, 140px)", gap = "8px", cell }: Props = $props();
  const FIRST = 12;
  /** Few enough to be drawn within a frame of a scroll. */
  const MORE = 4;
  const place = placeHere();
  let drawn = $state(Math.max(place.drawn, FIRST));

  function drawMore(): void {
    drawn += MORE;
    place.drawn = drawn;
  }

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
  {#if drawn < items.length}<NearEnd {drawn} onnear={drawMore} />{/if}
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
