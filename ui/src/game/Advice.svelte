<!-- The line under the board: the hint in words, or else `children`. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { markInWords } from "../board/words";
  import { aimInWords, hintInWords, lightsInWords } from "../coach/steps";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import type { Hints } from "./hints.svelte";

  let { hints, numbers, children }: { hints: Hints; numbers: boolean; children: Snippet } = $props();
  const { size, tiles } = $derived(hints.session.game);
  const news = $derived.by(() => {
    const { outcome } = hints;
    if (typeof outcome === "object") return t().coach.broke(numbers ? outcome.broke : null);
    return outcome === "strayed" ? t().coach.strayed : "";
  });
</script>

<p role="status">
  <span class="spoken">{markInWords(size, tiles, hints.guide.marked)}</span>
  {#if hints.step}
    <!-- A lesson is one sentence, under a heading that names its part of the method. -->
    {const inWords = $derived(hints.lesson ? aimInWords : hintInWords)}
    {#if news && !hints.lesson}<span class="news">{news}</span>{/if}
    <strong data-aim={hints.step.kind}>{inWords(hints.step, numbers)}</strong>
    <span class="spoken">{lightsInWords(size, hints.step)}</span>
    {#if !hints.showsArrows && !news && !hints.lesson}<span class="more">{t().coach.more}</span>{/if}
  {:else if hints.shortest && !hints.lesson}
    {const { movesLeft, shortest } = $derived(hints.shortest)}
    {const isCounted = $derived(hints.session.isScored && !settings.current.calm)}
    <strong>{isCounted ? t().game.movesLeft(movesLeft, shortest) : t().game.followArrow}</strong>
  {:else if hints.firstSlide !== null}
    <strong>{t().gift.firstSlide}</strong>
  {:else if hints.outcome === "done"}
    {t().coach.done}
  {:else}
    {@render children()}
  {/if}
</p>

<style>
  .more {
    display: inline-block;
  }

  .news {
    color: var(--accent);
    font-weight: 600;
  }

  strong {
    color: var(--ink);
    font-weight: 600;
  }
</style>
