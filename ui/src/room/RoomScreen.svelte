<script lang="ts">
  import { app } from "../app/state.svelte";
  import { backend, type RoomView } from "../backend";
  import Lobby from "./Lobby.svelte";
  import Race from "./Race.svelte";

  let { room }: { room: RoomView } = $props();
  /** The race whose board the player has stepped away from. A new race always comes to the front. */
  let left: number | undefined = $state();
  const game = $derived(room.race?.game);
</script>

<svelte:document onvisibilitychange={() => document.hidden || backend.setAttended(true).catch(app.report)} />

{#if room.race && game !== left}
  {#key game}<Race {room} race={room.race} onback={() => (left = game)} />{/key}
{:else}
  <Lobby {room} onboard={() => (left = undefined)} />
{/if}
