<!-- The others' progress and the race's news, in one line whose height never changes beside the board. -->
<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { onMount, untrack } from "svelte";
  import type { RoomView } from "../backend";
  import { cue } from "../feedback/cue";
  import Meter from "../parts/Meter.svelte";
  import { clock, t } from "../text/index.svelte";
  import { colourOf, leaderOf, leadInWords, missingFrom, nameOf, namesOf, rematchNews } from "./players";
  import { whereabouts } from "./race.svelte";

  const NEWS_MS = 6000;

  let { room }: { room: RoomView } = $props();
  let isLeadNews = $state(false);
  let hasJustOpened = $state(true);

  const words = $derived(t().room);
  const tiles = $derived(room.size.columns * room.size.rows - 1);
  const others = $derived(room.players.filter((player) => !player.isMe));
  const missing = $derived(missingFrom(room));
  const leader = $derived(leaderOf(room));
  const lead = $derived(leader && !leader.isMe ? `${room.round} ${leader.id} ${room.decided}` : null);
  const notice = $derived.by(() => {
    if (!room.connected) return missing.length > 0 ? words.outOfTouch(namesOf(missing)) : words.reconnecting;
    return hasJustOpened ? rematchNews(room) : null;
  });

  $effect(() => {
    if (lead === null || lead === whereabouts.announced) return;
    whereabouts.announced = lead;
    isLeadNews = true;
    untrack(() => room.decided && cue("row"));
    const timer = setTimeout(() => (isLeadNews = false), NEWS_MS);
    return () => clearTimeout(timer);
  });

  onMount(() => {
    const timer = setTimeout(() => (hasJustOpened = false), NEWS_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="rivals note">
  <div role="status">
    {#if isLeadNews && leader && lead}
      <p class="win" style:--accent={colourOf(leader)}>
        {#if room.decided}<Trophy size={22} />{:else}<Flag size={22} />{/if}
        <span class="clipped">{leadInWords(room, leader)}</span>
        {clock(leader.timeMs ?? 0, true)}
      </p>
    {:else if notice}
      <p class="notice">{notice}</p>
    {/if}
  </div>
  {#if !(isLeadNews && lead) && !notice}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <ul tabindex="0" aria-label={words.players(room.players.length)}>
      {#each others as player (player.id)}
        {const { placed, timeMs, gaveUp, present } = $derived(player)}
        <li style:--accent={colourOf(player)}>
          <p>
            {#if player === leader && room.decided}<Trophy
                size={16}
                color="var(--accent)"
                aria-label={words.winner}
              />{/if}
            <bdi class="clipped grow">{nameOf(player)}</bdi>
            {#if timeMs !== null}{clock(timeMs)}
            {:else if gaveUp}{words.gaveUp}
            {:else if !present}{words.away}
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

  .rivals > * {
    grid-area: 1 / 1;
  }

  .win {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    height: 2.6rem;
    padding: 0 14px;
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--paper);
    font-size: 1rem;
    font-weight: 700;
    animation: announce 0.4s var(--ease);
  }

  .rivals :global(svg) {
    flex: none;
  }

  .notice {
    max-height: 3.2rem;
    overflow: hidden;
  }

  @keyframes announce {
    from {
      opacity: 0;
      transform: scale(0.7);
    }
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
    align-items: center;
    gap: 6px;
    margin-bottom: 3px;
    text-align: start;
    white-space: nowrap;
  }

  bdi {
    color: var(--accent);
    font-weight: 600;
  }

  /* Beside the board on a tablet there is height to spare. */
  @media (min-aspect-ratio: 6/5) and (min-height: 600px) {
    .rivals {
      height: 6rem;
    }

    ul {
      flex-wrap: wrap;
      gap: 8px 14px;
      max-height: 6rem;
    }
  }
</style>
