<!-- The others' progress, in one line whose height never changes under the board. -->
<script lang="ts">
  import type { RoomView } from "../backend";
  import Meter from "../parts/Meter.svelte";
  import { clock, t } from "../text/index.svelte";

  let { room }: { room: RoomView } = $props();
  const tiles = $derived(room.size.columns * room.size.rows - 1);
  const others = $derived(room.players.filter((player) => !player.isMe));
</script>

<div class="rivals note">
  {#if !room.connected}
    <p role="status">{t().room.reconnecting}</p>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <ul tabindex="0" aria-label={t().room.players(room.players.length)}>
      {#each others as { id, name, placed, timeMs, gaveUp, present } (id)}
        <li>
          <p>
            <bdi class="clipped grow">{name}</bdi>
            {#if timeMs !== null}{clock(timeMs)}
            {:else if gaveUp}{t().room.gaveUp}
            {:else if !present}{t().room.away}
            {:else}{placed}/{tiles}{/if}
          </p>
          <Meter fraction={timeMs === null ? placed / tiles : 1} />
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .rivals {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    height: 3.2rem;
    text-align: center;
  }

  ul {
    display: flex;
    gap: 14px;
    padding: 4px 8px;
    overflow-x: auto;
  }

  li {
    flex: 1 0 5.75rem;
    min-width: 0;
  }

  li p {
    display: flex;
    gap: 6px;
    margin-bottom: 3px;
    text-align: left;
    white-space: nowrap;
  }

  bdi {
    color: var(--ink);
    font-weight: 600;
  }
</style>
