<!-- A challenge that is won: the sender's note, or else the two scores, and ways to answer. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import { untrack } from "svelte";
  import type { Snapshot, Standing } from "../backend";
  import AfterWin from "../parts/AfterWin.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import ReviewButton from "../review/ReviewButton.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import { Challenge } from "./challenge.svelte";
  import Contest from "./Contest.svelte";
  import KeepPhoto from "./KeepPhoto.svelte";
  import Named from "../parts/Named.svelte";
  import Note from "../parts/Note.svelte";
  import ReportChallenge from "./ReportChallenge.svelte";
  import SendBack from "./SendBack.svelte";
  import ResultCard from "../send/ResultCard.svelte";

  let { game, standing }: { game: Snapshot; standing: Standing } = $props();
  const challenge = new Challenge(untrack(() => game.id));
  let isSending = $state(false);

  const words = $derived(t().challenge);
  const { view } = $derived(challenge);
  const mine = $derived({ moves: standing.moves, timeMs: standing.elapsedMs, assisted: standing.assisted });
</script>

{#if view?.note}<Note note={view.note} from={view.from} />{/if}
{#if view?.toBeat}
  {#if view.hasBeaten}
    <p><Trophy size={16} /><span><Named sentence={t().gift.beat} name={view.from} /></span></p>
  {/if}
  {#if !view.note}<Contest {mine} theirs={view.toBeat} from={view.from} />{/if}
{/if}
<AfterWin>
  {#snippet lesser()}
    {#if !game.pictureMissing}<KeepPhoto {challenge} />{/if}
    <ReviewButton game={game.id} />
    {#if view}<ReportChallenge {view} round />{/if}
  {/snippet}
  {#if settings.current.sharing}
    <SendBack to={view?.from ?? ""} />
    <button class="button primary" onclick={() => (isSending = true)}>
      {words.sendResult}
    </button>
  {:else}
    <button class="button primary" onclick={navigation.back}>{t().album.done}</button>
  {/if}
</AfterWin>
{#if isSending}
  <Sheet title={words.sendResult} onclose={() => (isSending = false)}>
    <ResultCard game={game.id} onclose={() => (isSending = false)} />
  </Sheet>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    color: var(--accent);
    font-weight: 700;
  }

  span {
    min-width: 0;
  }
</style>
