<script lang="ts">
  import { stayAwake } from "../state/awake.svelte";
  import { live } from "../state/live.svelte";
  import Lobby from "./Lobby.svelte";
  import { whereabouts } from "./race.svelte";
  import Race from "./Race.svelte";
  import Watch from "./Watch.svelte";

  const room = $derived(live.room);
  const game = $derived(whereabouts.game);
  let watching: { round: number; id: string } | null = $state.raw(null);
  const watched = $derived(
    room?.players.find(
      (player) => player.id === watching?.id && room.round === watching.round && player.tiles,
    ),
  );

  function watch(id: string): void {
    whereabouts.leftGame = game;
    watching = room && { round: room.round, id };
  }

  // A phone that sleeps drops out of the room.
  stayAwake();
</script>

{#if room?.race && game !== whereabouts.leftGame}
  {#key game}<Race
      {room}
      race={room.race}
      onback={() => (whereabouts.leftGame = game)}
      onwatch={watch}
    />{/key}
{:else if room && watched}
  <Watch {room} player={watched} onback={() => (watching = null)} />
{:else if room}
  <Lobby {room} onboard={() => (whereabouts.leftGame = undefined)} onwatch={watch} />
{/if}

<style>
  :global(:root) {
    --player-lightness: 0%;
  }

  @media (prefers-color-scheme: dark) {
    :global(:root) {
      --player-lightness: 72%;
    }
  }
</style>
