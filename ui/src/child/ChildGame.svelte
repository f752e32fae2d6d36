<!-- A game for someone who cannot read: the goal, the board and an arrow to ask for. Its words are only spoken. -->
<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Play from "@lucide/svelte/icons/play";
  import { onMount, untrack } from "svelte";
  import { boardUrl, call, type Snapshot } from "../backend";
  import Board from "../board/Board.svelte";
  import { arrowDirection, cellToSend } from "../board/rules";
  import { markInWords } from "../board/words";
  import Confetti from "../game/Confetti.svelte";
  import Dashboard from "../game/Dashboard.svelte";
  import { Hints } from "../game/hints.svelte";
  import { Peek } from "../game/peek.svelte";
  import { Session } from "../game/session.svelte";
  import Stage from "../parts/Stage.svelte";
  import { stayAwake } from "../state/awake.svelte";
  import { Busy } from "../state/busy.svelte";
  import { lagging } from "../state/later.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { showGame } from "../state/shown.svelte";
  import { t } from "../text/index.svelte";
  import { nudge } from "./nudge.svelte";

  let { snapshot }: { snapshot: Snapshot } = $props();
  const session = new Session(untrack(() => snapshot));
  const hints = new Hints(session);
  const stuck = nudge(session);
  const peek = new Peek();
  const starting = new Busy();
  const announcement = lagging(() => session.announcement);

  const { id, size, pictureMissing, hasLookalikes } = session.game;
  const game = pictureMissing ? null : id;
  const status = $derived(session.standing.status);
  const guide = $derived({ ...hints.guide, wiggling: hints.guide.wiggling ?? stuck.cell });
  const next = (): Promise<void> => navigation.play(call("start_step", { step: null }));

  function press(event: KeyboardEvent): void {
    const direction = arrowDirection(event.key);
    const cell = direction && cellToSend(size, session.game.tiles.indexOf(0), direction, event.shiftKey);
    if (typeof cell === "number") session.slide(cell);
  }

  showGame(id, session.confirm);
  stayAwake(() => status === "playing");
  onMount(() => () => session.close());
</script>

<svelte:window onkeydown={press} />

<Stage
  title={t().size(size.columns, size.rows)}
  isTitleSpoken
  glow={pictureMissing ? undefined : boardUrl(id)}
  isPlayed
  onback={navigation.goHome}
>
  {#snippet above()}
    <div class={{ away: session.isSolved }}><Dashboard {game} {size} {peek} isSecret={false} /></div>
  {/snippet}
  <Board
    {game}
    {size}
    tiles={session.game.tiles}
    numbers={hasLookalikes}
    {guide}
    whole={session.isSolved ? "finish" : peek.isShown ? "peek" : null}
    onslide={(cell: number) => (peek.stays ? peek.close() : session.slide(cell))}
  />
  {#if session.isSolved}<div class="burst"><Confetti /></div>{/if}
  {#snippet controls()}
    <div class="keys">
      {#if status === "playing"}
        <button class="round" aria-label={t().game.hint} onclick={hints.ask}><Lightbulb size="50%" /></button>
      {:else}
        <button class="round primary" aria-label={t().journey.next} onclick={() => starting.with(next)}>
          <Play size="50%" fill="currentColor" />
        </button>
      {/if}
    </div>
    <p class="spoken" role="status">
      {session.isSolved
        ? t().result.title
        : markInWords(size, session.game.tiles, guide.marked ?? guide.wiggling)}
    </p>
    <p class="spoken" aria-live="polite" data-game={id} data-status={status}>{announcement.current}</p>
  {/snippet}
</Stage>

<style>
  .away {
    visibility: hidden;
  }

  .burst {
    position: absolute;
    z-index: 3;
    top: 50%;
    left: 50%;
    transform: scale(2);
  }

  .keys {
    display: flex;
    justify-content: center;
    padding: 4px;
  }

  .round {
    width: clamp(56px, 13vh, 120px);
    height: clamp(56px, 13vh, 120px);
    background: #ffd640;
    color: #211c18;
  }

  .round.primary {
    background: #1d7f45;
    color: #fff;
  }
</style>
