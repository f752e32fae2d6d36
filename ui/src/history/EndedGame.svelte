<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { call, type Ended } from "../backend";
  import { kindOf } from "../kinds/kinds";
  import GameRow from "../parts/GameRow.svelte";
  import Stars from "../parts/Stars.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { clock, t } from "../text/index.svelte";

  let { game }: { game: Ended } = $props();
  const { id, picture, size, veiled, status, moves, timeMs, stars, assisted } = $derived(game);
  const words = $derived(t().history);
  const result = $derived.by(() => {
    if (status !== "won") return words.gaveUp(moves);
    const score = `${t().moveCount(moves)} · ${clock(timeMs, true)}`;
    return assisted ? `${score} · ${words.assisted}` : score;
  });
</script>

<li>
  <GameRow {picture} {veiled} onclick={() => navigation.play(call("read_game", { game: id }), "open")}>
    <span class="grow text">
      <span class="grow">
        <strong>{t().size(size.columns, size.rows)}</strong>
        {kindOf(game).label}
        <span class="note">{result}</span>
      </span>
      {#if stars}<Stars {stars} size={16} />{/if}
    </span>
    <ChevronRight size={20} color="var(--muted)" />
  </GameRow>
</li>

<style>
  li {
    padding: 8px;
  }

  .text {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 12px;
  }

  .text .grow {
    flex-basis: 7rem;
  }

  strong {
    margin-right: 4px;
    white-space: nowrap;
  }

  .note {
    display: block;
  }
</style>
