<!-- A game's tiles as they lie, as large as the positioned box around them allows. -->
<script lang="ts">
  import { call, tileUrl, type GameId } from "../backend";
  import { place } from "../board/rules";
  import { loaded } from "../state/loaded.svelte";
  import { withTiles } from "../state/tiles";
  import { t } from "../text/index.svelte";

  let { game }: { game: GameId } = $props();
  const answer = loaded(() => call("read_game", { game }).then(withTiles));
  const RIM = 0.08;
  const SEAM = 0.015;
</script>

{#if answer.current}
  {const { id, size, tiles } = $derived(answer.current)}
  {const frame = $derived({ width: size.columns + 2 * RIM, height: size.rows + 2 * RIM })}
  <div>
    <svg viewBox="0 0 {frame.width} {frame.height}" role="img" aria-label={t().challenge.teaser}>
      <rect {...frame} rx={2 * RIM} />
      {#each tiles as tile, cell (tile)}
        {const { x, y } = $derived(place(size, cell))}
        {#if tile !== 0}
          <image
            href={tileUrl(id, tile)}
            x={x + RIM + SEAM}
            y={y + RIM + SEAM}
            width={1 - 2 * SEAM}
            height={1 - 2 * SEAM}
          />
        {/if}
      {/each}
    </svg>
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: 4px var(--gutter) 14px;
    animation: appear 0.3s;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  rect {
    fill: var(--tray);
  }
</style>
