<!-- One board, which is played and then, if the player gives up, walked through the solution.
     Both sets of controls are built at the start, since building one during a solve would stall a slow phone. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from "svelte";
  import { navigation } from "../app/navigation.svelte";
  import { settings } from "../app/settings.svelte";
  import { boardUrl, type Snapshot } from "../backend";
  import Board from "../board/Board.svelte";
  import Choice from "../parts/Choice.svelte";
  import Stage from "../parts/Stage.svelte";
  import { t } from "../text/index.svelte";
  import Exits from "./Exits.svelte";
  import PlayControls from "./PlayControls.svelte";
  import Score from "./Score.svelte";
  import { Session } from "./session.svelte";
  import SolutionControls from "./SolutionControls.svelte";
  import { Walk } from "./walk.svelte";

  interface Props {
    snapshot: Snapshot;
    onback?: () => void;
    /** In a race: the others' progress, and what replaces the solo result. */
    rivals?: Snippet;
    finish?: Snippet;
  }

  let { snapshot, onback = navigation.back, rivals, finish }: Props = $props();
  const session = new Session(untrack(() => snapshot));
  const walk = new Walk();
  let chosenNumbers: boolean | null = $state(null);
  let peeking = $state(false);

  const { id, size } = session.game;
  const gaveUp = $derived(session.standing.status === "gaveUp");
  const isWhole = $derived(gaveUp ? walk.isDone : session.isSolved);
  const numbers = $derived(chosenNumbers ?? (settings.current.numbers || session.game.hasLookalikes));

  function toggleNumbers(): void {
    chosenNumbers = !numbers;
    // Switching off numbers that this picture forced says nothing about other pictures.
    if (!session.game.hasLookalikes) void settings.change({ numbers: chosenNumbers });
  }

  $effect.pre(() => {
    const begins = gaveUp;
    untrack(() => walk.begin(begins ? session.game : null));
  });
  onMount(() => () => session.close());
</script>

<svelte:document onvisibilitychange={() => session.setAttended(!document.hidden)} />

<Stage title={gaveUp ? t().solution.title : t().size(size.columns, size.rows)} glow={boardUrl(id)} {onback}>
  {#snippet actions()}<Exits {session} />{/snippet}
  {#snippet above()}
    <div hidden={!gaveUp}>
      <Choice
        label={t().solution.method}
        options={[
          { value: "short", text: t().solution.short },
          { value: "human", text: t().solution.human },
        ]}
        value={walk.method}
        onchange={walk.choose}
      />
    </div>
    <div hidden={gaveUp}>
      <Score {session} />
      {@render rivals?.()}
    </div>
  {/snippet}
  <Board
    game={id}
    {size}
    tiles={walk.tiles ?? session.game.tiles}
    numbers={numbers || walk.method === "human"}
    marked={gaveUp ? walk.nextCell : session.hint?.cell}
    focus={walk.focus}
    whole={isWhole ? "finish" : peeking && !gaveUp ? "peek" : null}
    onslide={gaveUp ? undefined : session.slide}
  />
  {#snippet controls()}
    <div class="stack" hidden={!gaveUp}><SolutionControls {walk} {size} shown={gaveUp} /></div>
    <div hidden={gaveUp}>
      <PlayControls {session} {numbers} {toggleNumbers} {finish} bind:peeking />
    </div>
  {/snippet}
</Stage>
