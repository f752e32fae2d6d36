<!-- Cards in a sheet: the first one's picture, whatever goes into them, and the buttons that send them. -->
<script lang="ts">
  import Maximize from "@lucide/svelte/icons/maximize-2";
  import Share from "@lucide/svelte/icons/share-2";
  import type { Snippet } from "svelte";
  import { pictureUrl } from "../backend";
  import CardPicture from "./CardPicture.svelte";
  import Reminder from "../safety/Reminder.svelte";
  import { platform } from "../state/platform.svelte";
  import { describe, t } from "../text/index.svelte";
  import type { Cards } from "./cards.svelte";
  import CopyLink from "./CopyLink.svelte";
  import Enlarged from "./Enlarged.svelte";
  import FilmPicture from "./FilmPicture.svelte";

  interface Props {
    cards: Cards;
    /** What a film shows, in words. */
    film?: string;
    /** How far the drawing of several has got. */
    progress?: string;
    /** The text with a link that goes with them. */
    message?: string | null;
    onclose: () => void;
    children?: Snippet;
  }

  let { cards, film, progress, message = null, onclose, children }: Props = $props();
  /** Lags behind the card while a browser fetches a new one, so that typing makes nothing blink. */
  let shown: string | undefined = $state();
  let isEnlarged = $state(false);

  const words = $derived(t().challenge);
  const { ids, gone, sentBy, fault } = $derived(cards);
  const latest = $derived(ids.length === 0 ? undefined : pictureUrl(`card-${ids[0]}`));
  const { canShare, canSavePicture, confirmsSaving } = platform;
  const outcome = $derived.by(() => {
    if (!sentBy) return null;
    if (gone > 0) return t().send.partly(gone, ids.length);
    if (!confirmsSaving)
      return film ? words.filmMaybeSent : sentBy === "save" ? words.maybeSaved : words.maybeShared;
    if (sentBy === "share") return t().send.sent;
    return film ? words.filmSaved : ids.length > 1 ? t().send.allSaved : words.saved;
  });

  $effect(() => {
    if (latest) shown = latest;
  });
</script>

<Reminder isHeeded={sentBy !== null} />
<div class={["preview", { alone: !children }]}>
  {#if film && shown}
    <FilmPicture src={shown} alt={film} hasMenu={!confirmsSaving} />
  {:else}
    <CardPicture src={shown} alt={words.preview} hasMenu={!confirmsSaving} />
  {/if}
  {#if !shown && !fault}
    <p class="note" role="status">{progress ?? (film ? words.makingFilm : words.making)}</p>
  {/if}
</div>
{@render children?.()}
{#key outcome ?? fault}
  {#if outcome || fault}
    <div class="outcome" {@attach (lines: Element) => lines.scrollIntoView({ block: "nearest" })}>
      {#if fault}<p class="problem" role="alert">{describe(fault)}</p>{/if}
      {#if outcome}<p role="status">{outcome}</p>{/if}
      {#if outcome && gone === 0}
        {#if !film && !confirmsSaving}
          <button class="button" onclick={() => (isEnlarged = true)}>
            <Maximize size={20} />{t().send.enlarge}
          </button>
        {/if}
        {#if message}<CopyLink {message} />{/if}
      {/if}
    </div>
  {/if}
{/key}
<div class="buttons">
  {#if progress && shown && cards.isDrawing && cards.sending.now}
    <p class="note" role="status">{progress}</p>
  {/if}
  <button class="button" onclick={onclose}>{t().close}</button>
  {#if canSavePicture && gone === 0}
    <button
      class={["button", { primary: !canShare }]}
      aria-disabled={cards.sending.now}
      onclick={() => cards.send("save")}
    >
      {words.save}
    </button>
  {/if}
  {#if canShare}
    <button
      class="button primary"
      aria-disabled={cards.sending.now}
      onclick={() => cards.send("share", message)}
    >
      <Share size={20} />{gone > 0 ? t().send.shareRest(cards.next.length) : words.share}
    </button>
  {/if}
</div>
{#if isEnlarged}<Enlarged cards={ids} onclose={() => (isEnlarged = false)} />{/if}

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

  /* Clear of the buttons, which may take two rows. */
  .outcome {
    display: grid;
    gap: 10px;
    scroll-margin-bottom: 10rem;
  }

  /* On a short screen the sheet scrolls behind them. */
  .buttons {
    position: sticky;
    bottom: -20px;
    margin: -8px 0 -20px;
    padding: 8px 0 20px;
    background: var(--paper);
  }

  .buttons p {
    width: 100%;
    text-align: center;
  }
</style>
