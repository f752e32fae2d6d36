<!-- Draws a board as large as its parent allows. With `onslide` it can be played. -->
<script lang="ts">
  import Star from "@lucide/svelte/icons/star";
  import { untrack } from "svelte";
  import { boardUrl, tileUrl, type GameId, type Size } from "../backend";
  import { t } from "../text/index.svelte";
  import Cells from "./Cells.svelte";
  import type { Drag } from "./gestures";
  import { growFrom } from "./growth";
  import type { Guide } from "./guide";
  import { Hand, over } from "./placing";
  import { lineFrom, place } from "./rules";
  import Tile from "./Tile.svelte";

  interface Props {
    /** The game whose picture is on the tiles, or `null` for plain numbered ones. */
    game: GameId | null;
    size: Size;
    tiles: readonly number[];
    numbers: boolean;
    /** Puts a tick on the tiles that are in their own cells. */
    marksHome?: boolean;
    guide?: Guide;
    /** Shows the whole picture: at once for a peek, or tile by tile for a finish. */
    whole?: "peek" | "finish" | null;
    /** Takes the margins too, growing into them. */
    grown?: boolean;
    onslide?: (cell: number) => void;
  }

  let {
    game,
    size,
    tiles,
    numbers,
    marksHome = false,
    guide = {},
    whole = null,
    grown = false,
    onslide,
  }: Props = $props();
  let board: HTMLElement | undefined = $state();
  let beforeGrowing: DOMRect | undefined;
  let [width, height] = $state([0, 0]);
  const hand = new Hand();
  /** By the tile's number. */
  const elements: HTMLElement[] = [];

  const LARGEST_CELL = 320;
  const { marked, lit, target, kept = [] } = $derived(guide);
  // Whole pixels, so that tiles meet with no seam.
  const cellPixels = $derived(Math.floor(Math.min(width / size.columns, height / size.rows, LARGEST_CELL)));
  const markedLine = $derived(marked === undefined ? null : lineFrom(size, tiles, marked));
  const order = $derived(Array.from({ length: size.columns * size.rows }, (_, index) => index + 1));

  $effect.pre(() => {
    beforeGrowing = grown ? untrack(() => board)?.getBoundingClientRect() : undefined;
  });
  $effect(() => {
    void [width, height];
    untrack(() => board && beforeGrowing && growFrom(board, beforeGrowing));
    beforeGrowing = undefined;
  });

  /** Only the kept tiles that border on the others wear a lock, or a large board would be covered in them. */
  function isAtEdgeOfKept(cell: number): boolean {
    const { x } = place(size, cell);
    const near = [x > 0 && cell - 1, x < size.columns - 1 && cell + 1, cell + size.columns];
    return near.some((other) => other !== false && other < tiles.length && !kept.includes(tiles[other] ?? 0));
  }

  function showDrag(drag: Drag | null): void {
    if (!drag) return hand.release();
    const held = drag.line.cells.flatMap((cell) => elements[tiles[cell] ?? 0] ?? []);
    hand.move(size, drag, held);
  }
</script>

<div class={["space", { grown }]} bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class="board {whole}"
    bind:this={board}
    style:width="{cellPixels * size.columns}px"
    style:height="{cellPixels * size.rows}px"
    style:--cell="{cellPixels}px"
  >
    <!-- Always inert, so that a sheet, which makes the whole screen inert, restyles no tile. -->
    <div aria-hidden="true" inert>
      <!-- The gap's look lies under every tile, so that a slide has nothing more to move or paint. -->
      {#each whole === "finish" ? [] : order as tile (tile)}
        {const { x, y } = $derived(place(size, tile - 1))}
        <div class="cell gap" style:left="{x * cellPixels}px" style:top="{y * cellPixels}px"></div>
      {/each}
      {#each order as tile (tile)}
        {const isLast = $derived(tile === order.length)}
        {const cell = $derived(isLast ? tile - 1 : tiles.indexOf(tile))}
        <Tile
          src={game === null ? undefined : tileUrl(game, tile)}
          hue={game === null ? 20 + (300 * place(size, tile - 1).y) / size.rows : undefined}
          place={over(size, cell)}
          onmount={(element) => (elements[tile] = element)}
          number={game === null || (numbers && !isLast) ? tile : null}
          home={marksHome && !isLast && cell === tile - 1 && whole !== "finish"}
          lit={!whole && tile === lit}
          hidden={isLast && whole !== "finish"}
          dimmed={!whole && kept.includes(tile)}
          locked={!whole && kept.includes(tile) && isAtEdgeOfKept(cell)}
          marked={!isLast && (markedLine?.cells.includes(cell) ?? false)}
          arrow={!isLast && cell === marked ? markedLine?.direction : undefined}
        />
      {/each}
      {#if target !== undefined && tiles[target] !== lit && !whole}
        <div class="cell target" style:transform={over(size, target)}>
          <Star size="56%" strokeWidth={2.5} />
        </div>
      {/if}
    </div>
    {#if game !== null}<img
        class="whole"
        src={boardUrl(game)}
        alt={t().board.whole}
        aria-hidden={!whole}
      />{/if}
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

  .grown {
    inset: 5px 10px;
  }

  .board {
    position: relative;
    --lit: #ffd640;
    flex: none;
    border-radius: 6px;
    background: var(--tray);
    box-shadow:
      0 0 0 4px var(--tray),
      0 14px 36px rgb(30 15 5 / 30%);
  }

  .cell {
    position: absolute;
    width: var(--cell);
    height: var(--cell);
  }

  /* Or each hint would repaint the tray and its shadow. */
  .target {
    will-change: transform;
  }

  /* The hollow of the star that the tile wears. */
  .target :global(svg) {
    position: absolute;
    z-index: 1;
    inset: 22%;
    color: var(--lit);
    filter: drop-shadow(0 0 1.5px #000);
  }

  .cell::after {
    content: "";
    position: absolute;
    border-radius: calc(var(--cell) * 0.1);
  }

  /* Pale stripes in a pale frame look like no part of any photo, however dark. */
  .gap::after {
    --stripe: calc(var(--cell) * 0.05 + 1px);
    inset: 9%;
    border: 2px solid rgb(255 240 225 / 60%);
    background: repeating-linear-gradient(
      135deg,
      rgb(255 240 225 / 26%) 0 var(--stripe),
      rgb(255 240 225 / 12%) 0 calc(var(--stripe) * 2)
    );
  }

  .target::after {
    inset: 3px;
    border: max(3px, calc(var(--cell) * 0.04)) dashed var(--lit);
    box-shadow:
      0 0 0 1.5px rgb(15 10 5 / 75%),
      inset 0 0 0 1.5px rgb(15 10 5 / 75%);
    background: rgb(15 10 5 / 38%);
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
      inset: 24px 32px;
    }

    .grown {
      inset: 10px 18px;
    }
  }
</style>
