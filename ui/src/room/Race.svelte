<!-- The countdown over the whole picture, then the board. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { cue } from "../app/feedback";
  import { messages } from "../app/messages.svelte";
  import { navigation } from "../app/navigation.svelte";
  import { withTiles } from "../board/tiles";
  import { backend, type RaceView, type RoomView, type Snapshot } from "../backend";
  import Board from "../board/Board.svelte";
  import GameScreen from "../game/GameScreen.svelte";
  import Stage from "../parts/Stage.svelte";
  import { t } from "../text/index.svelte";
  import Rivals from "./Rivals.svelte";

  let { room, race, onback }: { room: RoomView; race: RaceView; onback: () => void } = $props();
  const { game, startsAt } = untrack(() => race);
  const secondsLeft = (): number => Math.ceil((startsAt + 1 - Date.now()) / 1000);
  let seconds = $state(secondsLeft());
  let preview: Snapshot | undefined = $state.raw();
  let snapshot: Snapshot | undefined = $state.raw();

  const words = $derived(t().room);
  const place = $derived(room.players.findIndex((player) => player.isMe && player.timeMs !== null) + 1);

  onMount(() => {
    let shown = true;
    const open = async (): Promise<void> => {
      await navigation.finishing;
      preview = await withTiles(await backend.openGame(game));
      while (shown && (seconds = secondsLeft()) > 0) {
        cue("count");
        await new Promise((done) => setTimeout(done, ((startsAt - Date.now()) % 1000) + 2));
      }
      // Again, because the clock has started since.
      if (shown) snapshot = await backend.openGame(game);
    };
    open().catch((error: unknown) => {
      if (!shown) return;
      messages.report(error);
      onback();
    });
    return () => (shown = false);
  });
</script>

{#if snapshot}
  <GameScreen {snapshot} {onback}>
    {#snippet rivals()}<Rivals {room} />{/snippet}
    {#snippet finish()}
      <div role="status"><h2>{place ? words.finished(place) : t().result.title}</h2></div>
      <button class="button primary" onclick={onback}>{words.results}</button>
    {/snippet}
  </GameScreen>
{:else if preview && seconds > 0}
  <Stage title={words.title} glow={backend.boardUrl(game)} {onback}>
    <Board
      {game}
      size={room.size}
      tiles={preview.tiles.map((_, cell, all) => (cell + 1) % all.length)}
      numbers={false}
      whole="finish"
    />
    {#snippet controls()}
      <div class="countdown" role="timer" aria-live="assertive">
        <h2>{words.getReady}</h2>
        <p>{seconds}</p>
      </div>
    {/snippet}
  </Stage>
{/if}

<style>
  h2 {
    text-align: center;
  }

  .countdown {
    padding-bottom: 6vh;
    text-align: center;
  }

  .countdown p {
    color: var(--accent);
    font-size: calc(var(--huge) * 3);
    font-weight: 700;
    line-height: 1.1;
  }
</style>
