<!-- A challenge that is won: the sender's note, the two scores, and ways to answer. -->
<script lang="ts">
  import { untrack } from "svelte";
  import PickButton from "../arrivals/PickButton.svelte";
  import { replying } from "../arrivals/reply.svelte";
  import type { ScoreToBeat, Snapshot, Standing } from "../backend";
  import AfterWin from "../parts/AfterWin.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import ReviewButton from "../review/ReviewButton.svelte";
  import { clock, t } from "../text/index.svelte";
  import { Challenge } from "./challenge.svelte";
  import KeepPhoto from "./KeepPhoto.svelte";
  import ResultCard from "./ResultCard.svelte";

  let { game, standing }: { game: Snapshot; standing: Standing } = $props();
  const challenge = new Challenge(untrack(() => game.id));
  let isSending = $state(false);

  const words = $derived(t().challenge);
  const { view } = $derived(challenge);
  const mine = $derived({ moves: standing.moves, timeMs: standing.elapsedMs, assisted: standing.assisted });
</script>

{#snippet score(name: string, own: ScoreToBeat, other: ScoreToBeat | null)}
  <div>
    <dt class="note clipped">{name}</dt>
    <dd>
      <span class={{ ahead: other && own.moves < other.moves }}>{t().moveCount(own.moves)}</span>
      <span class={{ ahead: other && own.timeMs < other.timeMs }}>{clock(own.timeMs, true)}</span>
      {#if own.assisted}<span class="note">{words.withHelp}</span>{/if}
    </dd>
  </div>
{/snippet}

{#if view?.note}
  <figure class="card">
    <blockquote dir="auto" translate="no">{view.note}</blockquote>
    {#if view.from}<figcaption class="note" dir="auto" translate="no">{view.from}</figcaption>{/if}
  </figure>
{/if}
<dl>
  {@render score(words.you, mine, view?.toBeat ?? null)}
  {#if view?.toBeat}{@render score(view.from || words.sender, view.toBeat, mine)}{/if}
</dl>
<AfterWin>
  {#snippet lesser()}
    {#if !game.pictureMissing}<KeepPhoto {challenge} />{/if}
    <ReviewButton game={game.id} />
  {/snippet}
  <PickButton label={words.sendBack} primary={false} onpick={() => (replying.to = view?.from ?? "")} />
  <button class="button primary" disabled={game.pictureMissing} onclick={() => (isSending = true)}>
    {words.sendResult}
  </button>
</AfterWin>
{#if isSending}
  <Sheet title={words.sendResult} onclose={() => (isSending = false)}>
    <ResultCard game={game.id} onclose={() => (isSending = false)} />
  </Sheet>
{/if}

<style>
  figure {
    padding: 8px 14px;
    text-align: center;
    animation: appear 0.5s;
  }

  blockquote {
    font-weight: 600;
  }

  dl {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 12px;
    padding-bottom: 2px;
    text-align: center;
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 8px;
  }

  .ahead {
    color: var(--accent);
    font-weight: 700;
  }

  @media (max-height: 699px) {
    figure {
      margin: -4px 0;
      padding: 4px 10px;
      font-size: var(--small);
    }
  }
</style>
