<script lang="ts">
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import type { Profile } from "../backend";
  import Page from "../parts/Page.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import Avatar from "./Avatar.svelte";
  import { nameOf, players } from "./players.svelte";

  const words = $derived(t().players);
  const edit = (player: Profile | null): void => navigation.open({ name: "player", player });
</script>

<Page title={words.title} onback={navigation.back}>
  <div class="card rows">
    {#each players.all as player (player.id)}
      <button onclick={() => edit(player)}>
        <Avatar {player} />
        <span class="grow">
          <bdi translate="no">{nameOf(player)}</bdi>
          {#if player.isChild}<span class="note">{words.child}</span>{/if}
        </span>
      </button>
    {/each}
  </div>
  <p class="note">{words.about}</p>
  {#snippet footer()}
    <button class="button primary" onclick={() => edit(null)}><UserPlus size={20} />{words.add}</button>
  {/snippet}
</Page>

<style>
  .rows button {
    width: 100%;
    text-align: start;
  }

  .rows .note {
    display: block;
  }
</style>
