<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GameId, Unfinished } from "../backend";
  import GameRow from "../parts/GameRow.svelte";
  import Meter from "../parts/Meter.svelte";
  import SafeRow from "../parts/SafeRow.svelte";
  import { t } from "../text/index.svelte";
  import { progressInWords } from "./words";

  interface Props {
    games: Unfinished[];
    onopen: (game: GameId) => void;
    /** Stands at the end of each row. */
    after?: Snippet<[GameId]>;
  }

  let { games, onopen, after }: Props = $props();
</script>

<ul class="card rows">
  {#each games as game (game.id)}
    <SafeRow>
      {const { id, picture, size, veiled, placed } = $derived(game)}
      {const tiles = $derived(size.columns * size.rows - 1)}
      <li>
        <GameRow {picture} {veiled} onclick={() => onopen(id)}>
          <span class="grow">
            <strong>{t().size(size.columns, size.rows)}</strong>
            <span class="note">{progressInWords(game)}</span>
            <span class="spoken">{t().placed(placed, tiles)}</span>
            <Meter fraction={placed / tiles} />
          </span>
        </GameRow>
        {@render after?.(id)}
      </li>
    </SafeRow>
  {/each}
</ul>

<style>
  li {
    gap: 4px;
    padding-block: 8px;
    padding-inline: 8px 12px;
  }

  strong,
  .note {
    display: inline-block;
    margin-block: 0 4px;
    margin-inline: 0 6px;
  }
</style>
