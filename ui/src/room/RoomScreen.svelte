<script lang="ts">
  import { live } from "../app/live.svelte";
  import { messages } from "../app/messages.svelte";
  import { backend } from "../backend";
  import Lobby from "./Lobby.svelte";
  import Race from "./Race.svelte";

  const room = $derived(live.room);
  /** The race whose board the player has stepped away from. A new race always comes to the front. */
  let left: number | undefined = $state();
  const game = $derived(room?.race?.game);
</script>

<svelte:document
  onvisibilitychange={() => document.hidden || backend.setAttended(true).catch(messages.report)}
/>

{#if room?.race && game !== left}
  {#key game}<Race {room} race={room.race} onback={() => (left = game)} />{/key}
{:else if room}
  <Lobby {room} onboard={() => (left = undefined)} />
{/if}
