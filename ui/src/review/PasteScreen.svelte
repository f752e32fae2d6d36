<script lang="ts">
  import { call, type BoardProblem, type Snapshot } from "../backend";
  import Page from "../parts/Page.svelte";
  import { Busy } from "../state/busy.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";

  let text = $state("");
  let problem: BoardProblem | null = $state.raw(null);
  const starting = new Busy();

  const words = $derived(t().paste);

  function inWords(problem: BoardProblem): string {
    const { problems } = words;
    if (typeof problem === "string") return problems[problem];
    if ("notATile" in problem) return problems.notATile(problem.notATile);
    if ("ragged" in problem) return problems.ragged(problem.ragged);
    if ("tooHigh" in problem) return problems.tooHigh(problem.tooHigh);
    return problems.repeated(problem.repeated.tile, problem.repeated.missing);
  }

  async function startOnFirstPicture(board: string): Promise<Snapshot> {
    const [first] = (await call("home")).album;
    // The built-in pictures cannot be deleted.
    return call("start_board", { picture: first!.id, board });
  }

  async function play(): Promise<void> {
    let playing: Promise<void> | undefined;
    await navigation.after(call("read_board", { text }), (read) => {
      if ("problem" in read) problem = read.problem;
      else playing = navigation.play(startOnFirstPicture(read.board), "go");
    });
    await playing;
  }
</script>

<Page title={words.title} onback={navigation.back}>
  <label class="field">
    {words.field}
    <textarea
      rows="4"
      placeholder="1 2 3/4 5 6/0 7 8"
      autocapitalize="off"
      spellcheck="false"
      bind:value={text}
      oninput={() => (problem = null)}></textarea>
  </label>
  {#if problem}<p class="problem" role="alert">{inWords(problem)}</p>{/if}
  <p class="note">{words.how}</p>
  {#snippet footer()}
    <button class="button primary" disabled={starting.now} onclick={() => starting.with(play)}>
      {words.play}
    </button>
  {/snippet}
</Page>
