<!-- A challenge that is won: the sender's note, the two scores, and ways to answer. -->
<script lang="ts">
  import BookmarkPlus from "@lucide/svelte/icons/bookmark-plus";
  import Check from "@lucide/svelte/icons/check";
  import { onMount } from "svelte";
  import { messages } from "../state/messages.svelte";
  import { call, type ChallengeView, type ScoreToBeat, type Standing } from "../backend";
  import ReviewButton from "../review/ReviewButton.svelte";
  import AfterWin from "../parts/AfterWin.svelte";
  import PickButton from "../arrivals/PickButton.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { clock, t } from "../text/index.svelte";
  import { replying } from "../arrivals/reply.svelte";
  import ResultCard from "./ResultCard.svelte";

  let { game, standing }: { game: number; standing: Standing } = $props();
  let challenge: ChallengeView | undefined = $state.raw();
  let isSending = $state(false);

  const words = $derived(t().challenge);
  const mine = $derived({ moves: standing.moves, timeMs: standing.elapsedMs, assisted: standing.assisted });

  async function load(): Promise<void> {
    challenge = await call("challenge_of", { game });
  }

  function keep(): void {
    if (!challenge?.kept) call("keep_challenge_photo", { game }).then(load).catch(messages.report);
  }

  onMount(() => void load().catch(messages.report));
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

{#if challenge?.note}
  <figure class="card">
    <blockquote dir="auto" translate="no">{challenge.note}</blockquote>
    {#if challenge.from}<figcaption class="note" dir="auto" translate="no">{challenge.from}</figcaption>{/if}
  </figure>
{/if}
<dl>
  {@render score(words.you, mine, challenge?.toBeat ?? null)}
  {#if challenge?.toBeat}{@render score(challenge.from || words.sender, challenge.toBeat, mine)}{/if}
</dl>
<AfterWin>
  {#snippet lesser()}
    <button class="button plain" aria-live="polite" onclick={keep}>
      {#if challenge?.kept}<Check size={20} />{:else}<BookmarkPlus size={20} />{/if}
      {challenge?.kept ? t().album.kept : t().album.keep}
    </button>
    <ReviewButton {game} />
  {/snippet}
  <PickButton label={words.sendBack} primary={false} onpick={() => (replying.to = challenge?.from ?? "")} />
  <button class="button primary" onclick={() => (isSending = true)}>
    {words.sendResult}
  </button>
</AfterWin>
{#if isSending}
  <Sheet title={words.sendResult} onclose={() => (isSending = false)}>
    <ResultCard {game} onclose={() => (isSending = false)} />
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
