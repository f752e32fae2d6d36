<!-- The players to change between, one tap each. -->
<script lang="ts">
  import type { Profile } from "../backend";
  import { Busy } from "../state/busy.svelte";
  import { t } from "../text/index.svelte";
  import Avatar from "./Avatar.svelte";
  import { colourOf, nameOf, players } from "./players.svelte";

  let { offered }: { offered: Profile[] } = $props();
  const switching = new Busy();
</script>

<div role="group" aria-label={t().players.who}>
  {#each offered as player (player.id)}
    <button
      aria-pressed={player.id === players.current?.id}
      style:--colour={colourOf(player)}
      onclick={() => switching.with(() => players.switchTo(player.id))}
    >
      <Avatar {player} /><bdi class="clipped" translate="no">{nameOf(player)}</bdi>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  button {
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: 100%;
    min-height: 46px;
    padding-inline: 5px 14px;
    border-radius: 99px;
    background: var(--well);
  }

  [aria-pressed="true"] {
    background: var(--card);
    box-shadow: 0 0 0 2.5px var(--colour);
    font-weight: 700;
  }
</style>
