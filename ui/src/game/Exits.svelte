<!-- The ways out of a game, in the header where no thumb meets them by accident. -->
<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import { call } from "../backend";
  import type { Finder } from "../find/finder.svelte";
  import Confirm from "../parts/Confirm.svelte";
  import type { Question } from "../parts/question";
  import { Busy } from "../state/busy.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import type { Session } from "./session.svelte";

  interface Props {
    session: Session;
    finder: Finder;
    /** For a win whose own buttons do not. */
    offersAgain: boolean;
  }

  let { session, finder, offersAgain }: Props = $props();
  let question: Question | null = $state.raw(null);
  const starting = new Busy();

  const words = $derived(t().game);
  const details = $derived(session.isScored ? { ...words, findNote: t().find.note } : t().gift);
  const { id, rules, trail } = $derived(session.game);
  const gaveUp = $derived(session.standing.status === "gaveUp");
  const isOver = $derived(gaveUp || session.isSolved);

  function playAgain(): void {
    void starting.with(() => navigation.play(call("play_again", { game: id })));
  }

  function askToRestart(): void {
    const { restartQuestion: title, restart: yes, keepPlaying: no } = words;
    question = { title, detail: details.restartDetail, yes, no, then: session.restart };
  }

  function askToGiveUp(): void {
    const { giveUpQuestion: title, showSolution: yes, keepPlaying: no } = words;
    const finding = { text: t().find.name, note: details.findNote, then: finder.toggle };
    const instead = finder.isOffered && !finder.isOn ? finding : undefined;
    question = { title, detail: details.giveUpDetail, yes, no, then: session.giveUp, instead };
  }
</script>

{#if rules.restart}
  <button class="button plain" hidden={!gaveUp} onclick={playAgain}>
    <RotateCcw size={20} /><span class="label">{t().solution.tryAgain}</span>
  </button>
  <button
    class="round"
    hidden={!offersAgain}
    aria-label={session.isScored ? t().result.again : t().album.playAgain}
    onclick={playAgain}
  >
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
<button class="button plain" hidden={isOver} onclick={askToGiveUp}>
  <Flag size={20} /><span class="label">{words.giveUp}</span>
</button>
<Confirm bind:question />
