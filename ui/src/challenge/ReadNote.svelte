<!-- For someone who gave up: the note was still written for them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Snapshot } from "../backend";
  import type { Kind } from "../kinds/kinds";
  import Sheet from "../parts/Sheet.svelte";
  import { t } from "../text/index.svelte";
  import { Challenge } from "./challenge.svelte";
  import KeepPhoto from "./KeepPhoto.svelte";
  import Note from "../parts/Note.svelte";
  import ReportChallenge from "./ReportChallenge.svelte";

  let { game, next }: { game: Snapshot; next: Kind["next"] } = $props();
  const challenge = new Challenge(untrack(() => game.id));
  let isOpen = $state(false);

  const { view } = $derived(challenge);
</script>

{#if view?.note}
  <button class="button plain read" onclick={() => (isOpen = true)}>
    {t().gift.readNote}
  </button>
  {#if isOpen}
    <Sheet title={t().gift.noteTitle} onclose={() => (isOpen = false)}>
      <Note note={view.note} from={view.from} />
      <div class="buttons">
        {#if !game.pictureMissing}<KeepPhoto {challenge} />{/if}
        <button class="button" onclick={() => (isOpen = false)}>{t().close}</button>
      </div>
    </Sheet>
  {/if}
{/if}
{#if next && game.set?.next}<button class="button plain" onclick={next.go}>{next.text}</button>{/if}
{#if view}<ReportChallenge {view} round={game.set !== null} />{/if}

<style>
  .read {
    background: linear-gradient(160deg, #fff6dc, #ffdcc2);
    box-shadow: inset 0 0 0 1px #e9b48c;
    color: #4a1d0c;
  }
</style>
