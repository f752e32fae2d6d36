<!-- The countdown over the whole picture, then the board. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { boardUrl, call, type RaceView, type RoomView, type Snapshot } from "../backend";
  import Board from "../board/Board.svelte";
  import { cue } from "../feedback/cue";
  import GameScreen from "../game/GameScreen.svelte";
  import Stage from "../parts/Stage.svelte";
  import { messages } from "../state/messages.svelte";
  import { showGame } from "../state/shown.svelte";
  import { withTiles } from "../state/tiles";
  import { t } from "../text/index.svelte";
  import { COUNTDOWN_SECONDS, countdownTo } from "./countdown";
  import { stillSliding } from "./players";
  import Rivals from "./Rivals.svelte";

  interface Props {
    room: RoomView;
    race: RaceView;
    onback: () => void;
    onwatch: (player: string) => void;
  }

  let { room, race, onback, onwatch }: Props = $props();
  const { game, startsAt } = untrack(() => race);
  const size = untrack(() => room.size);
  const cells = size.columns * size.rows;
  const solved = Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);
  const millisecondsLeft = countdownTo(startsAt);
  const secondsLeft = (): number => Math.ceil(millisecondsLeft() / 1000);
  let seconds = $state(secondsLeft());
  let snapshot: Snapshot | undefined = $state.raw();
  let shown = true;

  const words = $derived(t().room);
  const place = $derived(room.players.findIndex((player) => player.isMe && player.timeMs !== null) + 1);
  const rival = $derived(stillSliding(room).find((player) => player.present && player.tiles));
  const headline = $derived.by(() => {
    if (place === 1) return room.decided ? words.youWon : words.youLead;
    return place ? words.finished(place) : t().result.title;
  });

  /** It waits for nothing, so a slow phone counts with the others. */
  async function countDown(): Promise<void> {
    if (seconds <= 0) return;
    while (shown && (seconds = secondsLeft()) > 0) {
      cue("count");
      await new Promise((done) => setTimeout(done, (millisecondsLeft() % 1000) + 1));
    }
    if (shown) cue("go");
  }

  async function open(): Promise<void> {
    const loading = call("read_game", { game }).then(withTiles);
    await Promise.all([countDown(), loading]);
    // Again, because the clock has started since.
    if (shown) snapshot = await call("read_game", { game });
  }

  showGame(game);
  onMount(() => {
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
      <div role="status"><h2>{headline}</h2></div>
      <div class="buttons">
        {#if rival}<button class="button" onclick={() => onwatch(rival.id)}>{words.watch}</button>{/if}
        <button class="button primary" onclick={onback}>{words.results}</button>
      </div>
    {/snippet}
  </GameScreen>
{:else}
  <Stage title={words.title} glow={boardUrl(game)} {onback}>
    <Board {game} {size} tiles={solved} numbers={false} whole="finish" />
    {#snippet controls()}
      <div class="countdown" role="timer" aria-live="assertive">
        <h2>{words.getReady}</h2>
        <p>{seconds > 0 ? Math.min(seconds, COUNTDOWN_SECONDS) : "…"}</p>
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
