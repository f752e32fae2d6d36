<!-- A card in a sheet: the picture, whatever goes into it, and the buttons that send it. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import { onMount, type Snippet } from "svelte";
  import { pictureUrl } from "../backend";
  import { platform } from "../state/platform.svelte";
  import { describe, t } from "../text/index.svelte";
  import type { Card } from "./card.svelte";
  import CardPicture from "./CardPicture.svelte";

  interface Props {
    card: Card;
    alt: string;
    onclose: () => void;
    children?: Snippet;
  }

  let { card, alt, onclose, children }: Props = $props();
  /** Lags behind the card while a browser fetches a new one, so that typing makes nothing blink. */
  let shown: string | undefined = $state();

  const words = $derived(t().challenge);
  const latest = $derived(card.id === null ? undefined : pictureUrl(`card-${card.id}`));
  const { canShare, canSavePicture, confirmsSaving } = platform;
  const outcomes = $derived(
    confirmsSaving
      ? { save_card: words.saved, share_card: null }
      : { save_card: words.maybeSaved, share_card: words.maybeShared },
  );
  const outcome = $derived(card.sentBy && outcomes[card.sentBy]);

  $effect(() => {
    if (latest) shown = latest;
  });
  onMount(() => void card.refresh());
</script>

<div class={["preview", { alone: !children }]}>
  <CardPicture src={shown} {alt} hasMenu={!confirmsSaving} />
  {#if !shown && !card.fault}<p class="note" role="status">{words.making}</p>{/if}
</div>
{@render children?.()}
{#if card.fault}<p class="problem" role="alert">{describe(card.fault)}</p>{/if}
{#if outcome}
  <p class="outcome" role="status" {@attach (line: Element) => line.scrollIntoView({ block: "nearest" })}>
    {outcome}
  </p>
{/if}
<div class="buttons">
  <button class="button" onclick={onclose}>{t().close}</button>
  {#if canSavePicture}
    <button
      class={["button", { primary: !canShare }]}
      aria-disabled={card.sending.now}
      onclick={() => card.send("save_card")}
    >
      {words.save}
    </button>
  {/if}
  {#if canShare}
    <button class="button primary" aria-disabled={card.sending.now} onclick={() => card.send("share_card")}>
      <Share size={20} />{words.share}
    </button>
  {/if}
</div>

<style>
  .preview {
    position: relative;
    display: grid;
    place-items: center;
    height: max(130px, min(100vh - 31rem, 26rem));
    margin: 0 calc(-1 * var(--gutter)) -10px;
  }

  .alone {
    height: max(130px, min(100vh - 17rem, 26rem));
  }

  /* Clear of the buttons. */
  .outcome {
    scroll-margin-bottom: 6rem;
  }

  /* On a short screen the sheet scrolls behind them. */
  .buttons {
    position: sticky;
    bottom: -20px;
    margin: -8px 0 -20px;
    padding: 8px 0 20px;
    background: var(--paper);
  }
</style>
