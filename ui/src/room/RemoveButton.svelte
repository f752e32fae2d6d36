<!-- The host's way to shut a player out. It shows only if there is someone to remove. -->
<script lang="ts">
  import { call, type Player, type RoomView } from "../backend";
  import Confirm from "../parts/Confirm.svelte";
  import type { Question } from "../parts/question";
  import Sheet from "../parts/Sheet.svelte";
  import { messages } from "../state/messages.svelte";
  import { t } from "../text/index.svelte";
  import { colourOf, nameOf } from "./players";

  let { room }: { room: RoomView } = $props();
  let isChoosing = $state(false);
  let question: Question | null = $state.raw(null);

  const words = $derived(t().room);
  const removable = $derived(room.players.filter((player) => player.removable));

  function ask(player: Player): void {
    const then = (): Promise<unknown> => call("remove_player", { player: player.id }).catch(messages.report);
    isChoosing = false;
    question = {
      title: words.removeQuestion(nameOf(player)),
      detail: words.removeDetail,
      yes: words.remove,
      then,
    };
  }
</script>

{#if removable.length > 0}
  <button class="button plain note" onclick={() => (isChoosing = true)}>{words.removePlayer}</button>
{/if}
{#if isChoosing}
  <Sheet title={words.removePlayer} onclose={() => (isChoosing = false)}>
    {#each removable as player (player.id)}
      <button class="button" onclick={() => ask(player)}>
        <span class="dot" style:background={colourOf(player)}></span><bdi class="clipped">
          {nameOf(player)}
        </bdi>
      </button>
    {/each}
    <button class="button plain" onclick={() => (isChoosing = false)}>{t().cancel}</button>
  </Sheet>
{/if}
<Confirm bind:question />

<style>
  .dot {
    flex: none;
    width: 14px;
    height: 14px;
    border-radius: 50%;
  }
</style>
