<!-- Draws a board as large as its parent allows. With `onslide` it can be played. -->
<script lang="ts">
  import { boardUrl, tileUrl, type Size } from "../backend";
  import { t } from "../text/index.svelte";
  import Cells from "./Cells.svelte";
  import type { Drag } from "./gestures";
  import { lineFrom, place, STEPS, type Direction, type Line } from "./rules";
  import Tile from "./Tile.svelte";

  interface Props {
    game: number;
    size: Size;
    tiles: readonly number[];
    numbers: boolean;
    /** The cell to tap next. */
    marked?: number;
    /** The tiles to attend to. The others are dimmed. */
    focus?: readonly number[];
    /** Shows the whole picture: at once for a peek, or tile by tile for a finish. */
    whole?: "peek" | "finish" | null;
    onslide?: (cell: number) => void;
  }

  let { game, size, tiles, numbers, marked, focus, whole = null, onslide }: Props = $props();
  let [width, height] = $state([0, 0]);
  // A drag is kept as two values, so that a moving finger wakes only the tiles of its line.
  let heldLine: Line | null = $state.raw(null);
  let progress = $state(0);

  const LARGEST_CELL = 240;
  // Whole pixels, so that tiles meet with no seam.
  const cellPixels = $derived(Math.floor(Math.min(width / size.columns, height / size.rows, LARGEST_CELL)));
  const markedLine = $derived(marked === undefined ? null : lineFrom(size, tiles, marked));
  const order = $derived(Array.from({ length: size.columns * size.rows }, (_, index) => index + 1));

  function showDrag(drag: Drag | null): void {
    if (String(drag?.line.cells) !== String(heldLine?.cells)) heldLine = drag?.line ?? null;
    if (drag) progress = drag.progress;
  }

  function position(cell: number, heading: Direction | undefined): { x: number; y: number } {
    const { x, y } = place(size, cell);
    if (!heading) return { x, y };
    return { x: x + STEPS[heading].x * progress, y: y + STEPS[heading].y * progress };
  }
</script>

<div class="space" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class="board {whole}"
    style:width="{cellPixels * size.columns}px"
    style:height="{cellPixels * size.rows}px"
    style:--cell="{cellPixels}px"
  >
    <!-- Always inert, so that a sheet, which makes the whole screen inert, restyles no tile. -->
    <div aria-hidden="true" inert>
      {#each order as tile (tile)}
        {const isLast = $derived(tile === order.length)}
        {const cell = $derived(isLast ? tile - 1 : tiles.indexOf(tile))}
        {const heading = $derived(!isLast && heldLine?.cells.includes(cell) ? heldLine.direction : undefined)}
        {const at = $derived(position(cell, heading))}
        <Tile
          src={tileUrl(game, tile)}
          x={at.x}
          y={at.y}
          number={numbers && !isLast ? tile : null}
          hidden={isLast && whole !== "finish"}
          held={heading !== undefined}
          dimmed={!whole && focus !== undefined && !focus.includes(tile)}
          marked={!isLast && (markedLine?.cells.includes(cell) ?? false)}
          arrow={!isLast && cell === marked ? markedLine?.direction : undefined}
        />
      {/each}
    </div>
    <img class="whole" src={boardUrl(game)} alt={t().board.whole} aria-hidden={!whole} />
    {#if whole !== "finish"}
      <Cells {size} {tiles} {cellPixels} {onslide} ondrag={showDrag} />
    {/if}
  </div>
</div>

<style>
  /* The side margins keep every tile out of the strips where Android's back gesture starts. */
  .space {
    position: absolute;
    inset: 12px 25px;
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .board {
    position: relative;
    flex: none;
    border-radius: 6px;
    /* The dimple under each cell shows only in the gap. */
    background: radial-gradient(circle, rgb(255 240 225 / 22%) 5%, transparent 6.5%) 0 0 / var(--cell)
      var(--cell) var(--tray);
    box-shadow:
      0 0 0 4px var(--tray),
      0 14px 36px rgb(30 15 5 / 30%);
  }

  .whole {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    opacity: 0;
    visibility: hidden;
    transition:
      opacity 0.12s,
      visibility 0.12s;
  }

  .peek .whole,
  .finish .whole {
    opacity: 1;
    visibility: visible;
  }

  /* After the last tile has faded in, the joints close. */
  .finish .whole {
    transition: opacity 0.6s 0.5s;
  }

  @media (min-width: 600px) and (min-height: 600px) {
    .space {
      inset: 28px 48px;
    }
  }
</style>
