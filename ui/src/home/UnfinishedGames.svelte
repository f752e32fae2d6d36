<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import { messages } from "../app/messages.svelte";
  import { backend, type Unfinished } from "../backend";
  import Confirm from "../parts/Confirm.svelte";
  import type { Question } from "../parts/question";
  import Meter from "../parts/Meter.svelte";
  import { clock, t } from "../text/index.svelte";

  interface Props {
    games: Unfinished[];
    onopen: (game: number) => void;
    ondeleted: () => void;
  }

  let { games, onopen, ondeleted }: Props = $props();
  const FIRST_SHOWN = 2;
  let showsAll = $state(false);
  let question: Question | null = $state.raw(null);
  const words = $derived(t().home);

  function askToDelete(game: number): void {
    const then = (): Promise<void> => backend.deleteGame(game).then(ondeleted, messages.report);
    question = { title: words.deleteGameQuestion, detail: words.deleteGameDetail, yes: t().delete, then };
  }
</script>

<section class="stack">
  <div class="heading">
    <h2 class="grow">{words.unfinished}</h2>
    {#if !showsAll && games.length > FIRST_SHOWN}
      <button class="button plain" onclick={() => (showsAll = true)}>{words.showAll(games.length)}</button>
    {/if}
  </div>
  <ul class="card rows">
    {#each showsAll ? games : games.slice(0, FIRST_SHOWN) as { id, picture, size, moves, placed, elapsedMs } (id)}
      {const tiles = $derived(size.columns * size.rows - 1)}
      <li>
        <button class="game grow" onclick={() => onopen(id)}>
          <img src={backend.thumbnailUrl(picture)} alt="" loading="lazy" />
          <span class="grow">
            <strong>{t().size(size.columns, size.rows)}</strong>
            <span class="note">{t().moveCount(moves)} · {clock(elapsedMs)}</span>
            <span class="spoken">{t().placed(placed, tiles)}</span>
            <Meter fraction={placed / tiles} />
          </span>
        </button>
        <button class="round" aria-label={words.deleteGame} onclick={() => askToDelete(id)}>
          <Trash size={20} />
        </button>
      </li>
    {/each}
  </ul>
</section>
<Confirm bind:question />

<style>
  .heading,
  .game {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  .heading button {
    margin: -10px;
    color: var(--accent);
  }

  li {
    gap: 4px;
    padding: 8px 4px 8px 8px;
  }

  .game {
    position: relative;
    text-align: left;
  }

  img {
    width: 56px;
    height: 56px;
    border-radius: 10px;
    object-fit: cover;
  }

  strong {
    display: inline-block;
    margin: 0 6px 6px 0;
  }

  .round {
    color: var(--muted);
  }
</style>
