<!-- One player's half of the screen, turned toward them. All that a child needs here is told by pictures. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { untrack } from "svelte";
  import type { Match } from "../backend";
  import Board from "../board/Board.svelte";
  import Confetti from "../parts/Confetti.svelte";
  import Dashboard from "../game/Dashboard.svelte";
  import { Peek } from "../game/peek.svelte";
  import Score from "../game/Score.svelte";
  import type { Session } from "../game/session.svelte";
  import Story from "../game/Story.svelte";
  import Avatar from "../players/Avatar.svelte";
  import { lagging } from "../state/later.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import type { Countdown } from "./countdown.svelte";
  import { profileOf, type Pair } from "./match";
  import Rematch from "./Rematch.svelte";
  import type { Place } from "./seating";

  interface Props {
    match: Match;
    seat: 0 | 1;
    names: Pair<string>;
    session: Session;
    countdown: Countdown;
    place: Place;
    onbegin: () => void;
    onrematch: () => void;
  }

  /** A button that came at once would catch the last of a quick player's taps. */
  const ADMIRING_MS = 1500;

  let { match, seat, names, session, countdown, place, onbegin, onrematch }: Props = $props();
  const { id, size, pictureMissing } = untrack(() => session.game);
  const game = pictureMissing ? null : id;
  const peek = new Peek(() => session.game.tiles);
  const announcement = lagging(() => session.announcement);
  let hasAdmired = $state(untrack(() => session.standing.status !== "playing"));

  const rival = $derived(seat === 0 ? 1 : 0);
  const profile = $derived(profileOf(match.seats[seat].player));
  const [won, lost] = $derived([match.seats[seat].wins, match.seats[rival].wins]);
  const isDone = $derived(session.standing.status !== "playing");
  const isWaiting = $derived(!isDone && countdown.phase !== "playing");
  const isWinner = $derived(match.winner === seat);
  const headline = $derived.by(() => {
    if (isWinner) return t().together.wins(names[seat]);
    return match.winner === null || isDone ? names[seat] : t().together.keepGoing;
  });

  function slide(cell: number): void {
    if (peek.stays) peek.close();
    else if (!isWaiting) session.slide(cell);
  }

  $effect(() => {
    if (!isDone) return;
    const timer = setTimeout(() => (hasAdmired = true), ADMIRING_MS);
    return () => clearTimeout(timer);
  });
</script>

<section
  aria-label={names[seat]}
  data-seat={seat}
  style:width="{place.width}px"
  style:height="{place.height}px"
  style:left="{place.centre.x - place.width / 2}px"
  style:top="{place.centre.y - place.height / 2}px"
  style:transform="rotate({place.quarterTurns * 90}deg)"
  style:--goal="{place.plateHeight - 14}px"
>
  <div class="plate" style:height="{place.plateHeight}px" style:width="{place.boardWidth + 20}px">
    <Dashboard game={isDone ? null : game} {size} {peek} isSecret={false} isAlone={false}>
      <div class="about">
        {#if profile?.name}<Avatar player={profile} />{/if}
        <div class="grow">
          <h2 class="clipped">{headline}</h2>
          {#if !profile?.isChild && (isDone || !settings.current.calm)}<Score {session} brief />{/if}
        </div>
        {#if won + lost > 0 && !profile?.isChild}
          <strong class="tally" role="img" aria-label={t().together.tally(won, lost)}>{won}–{lost}</strong>
        {/if}
      </div>
    </Dashboard>
  </div>
  <div class="tray" style:height="{place.boardHeight}px">
    <div inert={isWaiting} aria-hidden={isWaiting || undefined}>
      <Board
        {game}
        {size}
        tiles={session.game.tiles}
        numbers={settings.current.numbers}
        marksHome={settings.current.markHome}
        whole={session.isSolved ? "finish" : isWaiting || peek.isShown ? "peek" : null}
        quarterTurns={place.quarterTurns}
        onslide={slide}
      />
    </div>
    <div class="over" style:width="{place.boardWidth}px">
      {#if isWaiting && countdown.phase === "paused"}
        <button class="round primary disc" aria-label={t().home.continue} onclick={onbegin}>
          <Play size={44} fill="currentColor" />
        </button>
      {:else if isWaiting}
        {#key countdown.seconds}<span class="disc" aria-hidden="true">{countdown.seconds}</span>{/key}
      {/if}
      {#if isWinner}
        <span class="disc trophy">
          <Trophy size="55%" />{#if !hasAdmired}<Confetti />{/if}
        </span>
      {/if}
      {#if isWinner && hasAdmired}<div class="story"><Story game={session.game} /></div>{/if}
      <!-- A child cannot read the question, so waits for the other to finish. -->
      {#if hasAdmired && !(profile?.isChild && match.isUnfinished)}
        <Rematch stillPlaying={match.isUnfinished && !pictureMissing ? names[rival] : null} {onrematch} />
      {/if}
    </div>
  </div>
  <p class="spoken" aria-live="polite">{profile?.isChild ? "" : announcement.current}</p>
</section>

<style>
  section {
    position: absolute;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
  }

  /* The clock ticks in it, which must not lay the boards out again. */
  .plate {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-width: min(100% - 16px, 320px);
    contain: strict;
  }

  .about {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  h2 {
    font-size: clamp(15px, var(--goal) / 3, var(--large));
  }

  .about :global(dl.brief) {
    --large: clamp(14px, var(--goal) / 4, 1.25rem);
    --small: clamp(12px, var(--goal) / 5, 0.875rem);
    flex-wrap: nowrap;
    justify-content: flex-start;
    gap: 10px;
  }

  /* The figures keep their room, and their names give way. */
  .about :global(dl.brief div) {
    flex: 0 1 auto;
    min-width: 0;
  }

  .about :global(dt) {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .tally {
    flex: none;
    padding: 2px 10px;
    border-radius: var(--radius);
    background: var(--well);
    font-size: clamp(15px, var(--goal) / 3, var(--huge));
  }

  .tray {
    position: relative;
    width: 100%;
  }

  .over {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    margin: auto;
    pointer-events: none;
  }

  button {
    box-shadow: var(--shadow);
    pointer-events: auto;
  }

  .disc {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 104px;
    height: 104px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 64px;
    font-weight: 700;
    animation: pop 0.35s var(--ease);
  }

  /* In a corner, since faces are in the middle. */
  .trophy {
    position: absolute;
    inset-block-start: 0;
    inset-inline-end: -16px;
    width: calc(var(--goal) + 16px);
    height: calc(var(--goal) + 16px);
    background: #ffc93c;
    box-shadow: var(--shadow);
    color: #211c18;
  }

  /* Clear of the trophy. */
  .story {
    position: absolute;
    inset-block-start: 18px;
    inset-inline: 6px var(--goal);
    display: grid;
    justify-items: start;
    gap: 4px;
  }

  .story :global(p) {
    padding: 3px 10px;
    border-radius: 12px;
    background: var(--paper);
    font-size: clamp(12px, var(--goal) / 4, 1rem);
  }

  @keyframes pop {
    from {
      transform: scale(0.5);
    }
  }
</style>
