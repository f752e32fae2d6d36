<!-- The room away from the board: before a race, during it, and with its results. -->
<script lang="ts">
  import BookmarkPlus from "@lucide/svelte/icons/bookmark-plus";
  import { messages } from "../app/messages.svelte";
  import { navigation } from "../app/navigation.svelte";
  import { backend, type RoomView } from "../backend";
  import Confirm from "../parts/Confirm.svelte";
  import type { Question } from "../parts/question";
  import Page from "../parts/Page.svelte";
  import { describe, t } from "../text/index.svelte";
  import Invitation from "./Invitation.svelte";
  import Players from "./Players.svelte";

  let { room, onboard }: { room: RoomView; onboard: () => void } = $props();
  let question: Question | null = $state.raw(null);

  const words = $derived(t().room);
  const me = $derived(room.players.find((player) => player.isMe));
  const sliding = $derived(
    room.players.filter((player) => player.present && player.timeMs === null && !player.gaveUp),
  );
  const hasResults = $derived(room.players.some((player) => player.timeMs !== null || player.gaveUp));
  const isSliding = $derived(room.race !== null && me !== undefined && sliding.includes(me));

  function askToLeave(): void {
    const then = (): Promise<void> => navigation.showRoom(backend.leaveRoom());
    question = { title: words.leaveQuestion, detail: words.leaveDetail, yes: words.leave, then };
  }

  function endRace(then: () => unknown): void {
    if (!room.racing || sliding.length === 0) then();
    else question = { title: words.rematchQuestion, detail: words.rematchDetail, yes: words.rematch, then };
  }
</script>

<Page title={hasResults ? words.results : words.title} onback={askToLeave} wide>
  {#snippet actions()}
    <button class="button plain" onclick={askToLeave}>{words.leave}</button>
  {/snippet}
  {#if room.trouble}
    <p class="problem" role="alert">{describe(room.trouble)}</p>
  {:else if !room.connected}
    <p class="problem" role="status">{words.reconnecting}</p>
  {/if}
  <div class="columns">
    <div class="stack">
      <div class="photo">
        <div class="picture" style:aspect-ratio={room.size.columns / room.size.rows}>
          {#if room.picture}<img src={backend.thumbnailUrl(room.picture)} alt={t().board.whole} />{/if}
        </div>
        <div class="grow">
          <h2>{t().size(room.size.columns, room.size.rows)}</h2>
          <p>{words.players(room.players.length)}</p>
          {#if !room.picture}
            <p class="note">{words.fetching}</p>
          {:else if room.photoKept}
            <p class="note">{words.kept}</p>
          {:else}
            <button class="button plain" onclick={() => backend.keepRoomPhoto().catch(messages.report)}>
              <BookmarkPlus size={20} />{words.keep}
            </button>
          {/if}
        </div>
      </div>
      <Players {room} />
      {#if room.race && me?.gaveUp}<button class="button" onclick={onboard}>
          {t().game.showSolution}
        </button>{/if}
      {#if hasResults}<p class="note">{words.timeNote}</p>{/if}
    </div>
    {#if room.invitation}
      <div class={{ first: me?.isHost && !room.racing }}>
        <Invitation link={room.invitation} relay={room.relay} />
      </div>
    {/if}
  </div>
  {#snippet footer()}
    {#if isSliding}
      <button class="button primary" onclick={onboard}>{words.toBoard}</button>
    {:else if !me?.isHost}
      <p class="waiting" role="status">{room.racing ? words.waitingForRematch : words.waiting}</p>
    {:else}
      <button class="button" onclick={() => endRace(() => navigation.go({ name: "rematch" }))}>
        {words.newPhoto}
      </button>
      {#if room.racing}
        <button
          class="button primary"
          onclick={() => endRace(() => backend.rematch(null).catch(messages.report))}
        >
          {words.rematch}
        </button>
      {:else}
        <button class="button primary" onclick={() => backend.startRace().catch(messages.report)}>
          {words.start}
        </button>
      {/if}
    {/if}
  {/snippet}
</Page>
<Confirm bind:question />

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--gutter);
  }

  @media (min-aspect-ratio: 6/5) {
    .columns {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    }
  }

  /* A waiting host needs the invitation before anything else. */
  .first {
    order: -1;
  }

  .photo {
    display: flex;
    align-items: center;
    gap: 16px;
  }

  .picture {
    flex: none;
    width: min(36%, 11rem);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--well);
  }

  img {
    width: 100%;
  }

  h2 {
    font-size: var(--huge);
  }

  .photo .button {
    margin-left: -12px;
    color: var(--accent);
  }

  .waiting {
    padding: 15px 0;
    color: var(--muted);
    text-align: center;
  }
</style>
