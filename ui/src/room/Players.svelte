<!-- Who is in the room: readiness in the lobby, then progress and results in rank order. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { Player, RoomView } from "../backend";
  import Meter from "../parts/Meter.svelte";
  import { clock, t } from "../text/index.svelte";

  let { room }: { room: RoomView } = $props();
  const words = $derived(t().room);
  const tiles = $derived(room.size.columns * room.size.rows - 1);

  function status(player: Player): string {
    if (player.timeMs !== null) return t().moveCount(player.moves);
    if (player.gaveUp) return words.gaveUp;
    if (!player.present) return words.away;
    if (!player.hasPhoto) return words.fetching;
    return room.racing ? t().placed(player.placed, tiles) : words.ready;
  }
</script>

<ol class="card rows">
  {#each room.players as player, index (player.id)}
    {const finished = $derived(player.timeMs !== null)}
    <li>
      <span class={["badge", { finished, first: finished && index === 0 }]} aria-hidden={!finished}>
        {finished ? index + 1 : [...player.name][0]}
      </span>
      <div class="grow">
        <p class="name">
          <bdi class="clipped">{player.name}</bdi>
          {#if player.isMe}<span class="tag">{words.you}</span>{/if}
          {#if player.isHost}<span class="tag">{words.host}</span>{/if}
        </p>
        <p class="note">{status(player)}</p>
      </div>
      {#if player.timeMs !== null}
        <strong>{clock(player.timeMs, true)}</strong>
      {:else if room.racing && !player.gaveUp}
        <div class="progress"><Meter fraction={player.placed / tiles} /></div>
      {:else if !room.racing && player.hasPhoto && player.present}
        <Check size={20} color="var(--accent)" />
      {/if}
    </li>
  {/each}
</ol>

<style>
  .badge {
    display: grid;
    flex: none;
    place-content: center;
    width: 2.25rem;
    height: 2.25rem;
    overflow: hidden;
    border-radius: 50%;
    background: var(--well);
    font-weight: 700;
  }

  .finished {
    background: var(--ink);
    color: var(--paper);
  }

  .first {
    background: var(--accent);
    color: var(--on-accent);
  }

  .name {
    display: flex;
    align-items: center;
    gap: 6px;
    font-weight: 600;
  }

  .tag {
    flex: none;
    padding: 0 6px;
    border-radius: 6px;
    background: var(--well);
    font-size: var(--small);
    font-weight: 400;
  }

  strong {
    font-size: var(--large);
  }

  .progress {
    width: 24%;
  }
</style>
