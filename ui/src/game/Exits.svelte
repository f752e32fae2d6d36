<!-- The ways out of a game, in the header where no thumb meets them by accident. -->
<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import ShareResult from "../challenge/ShareResult.svelte";
  import Confirm from "../parts/Confirm.svelte";
  import type { Question } from "../parts/question";
  import { t } from "../text/index.svelte";
  import type { Session } from "./session.svelte";

  let { session }: { session: Session } = $props();
  let question: Question | null = $state.raw(null);

  const words = $derived(t().game);
  const { id, mode, rules, trail, pictureMissing } = $derived(session.game);
  const won = $derived(session.standing.status === "won");
  const gaveUp = $derived(session.standing.status === "gaveUp");
  const isOver = $derived(gaveUp || session.isSolved);

  function askToRestart(): void {
    const { restartQuestion: title, restartDetail: detail, restart: yes, keepPlaying: no } = words;
    question = { title, detail, yes, no, then: session.restart };
  }

  function askToGiveUp(): void {
    const { giveUpQuestion: title, giveUpDetail: detail, showSolution: yes, keepPlaying: no } = words;
    question = { title, detail, yes, no, then: session.giveUp };
  }
</script>

{#if rules.restart}
  <button class="button plain" hidden={!gaveUp} onclick={session.restart}>
    <RotateCcw size={20} /><span class="label">{t().solution.tryAgain}</span>
  </button>
  <button class="round" hidden={!won} aria-label={t().result.again} onclick={session.restart}>
    <RotateCcw size={22} />
  </button>
  <button
    class="round"
    hidden={isOver}
    aria-label={words.restart}
    disabled={trail.length === 1}
    onclick={askToRestart}
  >
    <RotateCcw size={22} />
  </button>
{/if}
{#if won && !pictureMissing && (mode.kind === "free" || mode.kind === "daily")}<ShareResult
    game={id}
    round
  />{/if}
<button class="button plain" hidden={isOver} onclick={askToGiveUp}>
  <Flag size={20} /><span class="label">{words.giveUp}</span>
</button>
<Confirm bind:question />
