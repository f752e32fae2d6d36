<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import { app } from "../app/state.svelte";
  import { backend, type Method, type Solution } from "../backend";
  import Board from "../board/Board.svelte";
  import { lineFrom } from "../board/rules";
  import Choice from "../parts/Choice.svelte";
  import Stage from "../parts/Stage.svelte";
  import { t } from "../text/index.svelte";
  import type { Session } from "./session.svelte";
  import Transport from "./Transport.svelte";
  import { boardsAlong, goalAt, tilesOf } from "./walk";

  let { session, numbers, onback }: { session: Session; numbers: boolean; onback: () => void } = $props();
  let method: Method = $state("short");
  let solutions: Partial<Record<Method, Solution>> = $state.raw({});
  let step = $state(0);

  const { id, size, tiles: start, race } = $derived(session.game);
  const words = $derived(t().solution);
  const solution = $derived(solutions[method]);
  const taps = $derived(solution?.taps ?? []);
  const boards = $derived(boardsAlong(size, start, taps));
  const tiles = $derived(boards[step] ?? start);
  const goal = $derived(solution && goalAt(solution, step));

  const [heading, detail] = $derived.by(() => {
    if (!solution) return [words.finding, ""];
    if (goal === "finish") return [words.finish, words.finishLesson];
    if (goal) return ["row" in goal ? words.row(goal.row) : words.column(goal.column), words.lineLesson];
    if (solution.proof === "fewestTaps") return ["", words.fewestTaps];
    return ["", solution.proof ? words.fewestMoves(solution.moves) : t().moveCount(solution.moves)];
  });
  const nextSlide = $derived.by(() => {
    const line = lineFrom(size, tiles, taps[step] ?? -1);
    return line && t().game.hinted(tiles[line.cells[0] ?? 0] ?? 0, line.direction);
  });

  function choose(chosen: Method): void {
    [method, step] = [chosen, 0];
    if (solutions[chosen]) return;
    // The first answer stays, so that a second one cannot change the steps under the player.
    backend.solve(id, chosen).then((found) => (solutions = { [chosen]: found, ...solutions }), app.report);
  }

  choose("short");
</script>

<Stage title={words.title} glow={backend.boardUrl(id)} {onback}>
  {#snippet actions()}
    {#if !race}
      <button class="button plain" onclick={session.restart}><RotateCcw size={20} />{words.tryAgain}</button>
    {/if}
  {/snippet}
  {#snippet above()}
    <Choice
      label={words.method}
      options={[
        { value: "short", text: words.short },
        { value: "human", text: words.human },
      ]}
      value={method}
      onchange={choose}
    />
  {/snippet}
  <Board
    game={id}
    {size}
    {tiles}
    numbers={numbers || method === "human"}
    marked={taps[step]}
    focus={tilesOf(size, goal)}
    whole={solution && step === taps.length ? "finish" : null}
  />
  {#snippet controls()}
    <div class="caption" role="status">
      <p class="heading">
        {#if heading}<span>{heading}</span>{/if}
        {#if solution}<span data-step>{words.step(step, taps.length)}</span>{/if}
      </p>
      <p class="note">{detail}</p>
      <span class="spoken">{nextSlide}</span>
    </div>
    {#key solution}<Transport bind:step steps={taps.length} />{/key}
  {/snippet}
</Stage>

<style>
  .caption {
    min-height: 3.9rem;
    display: grid;
    align-content: center;
    text-align: center;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 14px;
    font-size: var(--large);
    font-weight: 700;
  }

  .heading span + span {
    color: var(--muted);
    font-weight: 400;
  }
</style>
