<script lang="ts">
  import type { Snippet } from "svelte";
  import { call, type Ended, type GameId } from "../backend";
  import { kindOf } from "../kinds/kinds";
  import GameRow from "../parts/GameRow.svelte";
  import Stars from "../parts/Stars.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { clock, t } from "../text/index.svelte";
  import { raceInWords } from "./race";

  let { game, after }: { game: Ended; after?: Snippet<[GameId]> } = $props();
  const { id, picture, size, mode, veiled, status, moves, timeMs, stars, assisted, race } = $derived(game);
  const words = $derived(t().history);
  const kind = $derived(kindOf(game));
  const result = $derived.by(() => {
    if (kind.isUnscored) return t().daily.status[status];
    if (race?.unfinished) return mode.kind === "race" ? words.unfinished(moves) : words.cutShort(moves);
    if (status !== "won") return words.gaveUp(moves);
    const score = `${t().moveCount(moves)} · ${clock(timeMs, true)}`;
    return assisted ? `${score} · ${words.assisted}` : score;
  });
  const placing = $derived(race && raceInWords(race));
</script>

<li>
  <GameRow {picture} {veiled} onclick={() => navigation.play(call("read_game", { game: id }), "open")}>
    <span class="grow text">
      <span class="grow">
        <strong>{t().size(size.columns, size.rows)}</strong>
        {kind.label}
        {#if placing}<span class="note placing">{placing}</span>{/if}
        <span class="note">{result}</span>
      </span>
      {#if stars}<Stars {stars} size={16} />{/if}
    </span>
  </GameRow>
  {@render after?.(id)}
</li>

<style>
  li {
    gap: 4px;
    padding-block: 8px;
    padding-inline: 8px 12px;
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
    margin-inline-end: 4px;
    white-space: nowrap;
  }

  .note {
    display: block;
  }

  .placing {
    overflow-wrap: anywhere;
  }
</style>
