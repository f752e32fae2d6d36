<!-- The way in for cards, from home and from a link or a code. The tiles are in the pictures, which the player
     has yet to bring. Someone who follows a link again finds what they have brought already. -->
<script lang="ts">
  import Gift from "@lucide/svelte/icons/gift";
  import Adding from "../arrivals/Adding.svelte";
  import PasteButton from "../arrivals/PasteButton.svelte";
  import PickButton from "../arrivals/PickButton.svelte";
  import { call } from "../backend";
  import Named from "../parts/Named.svelte";
  import Page from "../parts/Page.svelte";
  import { live } from "../state/live.svelte";
  import { loaded } from "../state/loaded.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { platform } from "../state/platform.svelte";
  import { t } from "../text/index.svelte";
  import BringingIn from "./BringingIn.svelte";
  import GiftRows from "./GiftRows.svelte";

  /** `from` is the name in the link, if there was a link. */
  let { from }: { from?: string } = $props();
  const home = loaded(() => call("home"));

  const words = $derived(t().challenge);
  const theirs = $derived(home.current?.gifts.filter((gift) => gift.from === from) ?? []);
</script>

<Page title="Photoslide" onback={navigation.back}>
  <div class="welcome">
    <div class="greeting">
      <span class="gift"><Gift size={40} /></span>
      <h2>
        {#if from === undefined}{t().gift.wayIn}{:else}<Named sentence={words.from} name={from} />{/if}
      </h2>
      {#if home.current && theirs.length === 0}<p>{t().gift.inChat}</p>{/if}
    </div>
    <Adding wantsCards />
    {#if theirs.length > 0}
      <div class="stack"><GiftRows gifts={theirs} /></div>
    {:else if home.current && live.current?.adding?.isOver !== false}
      <BringingIn />
    {/if}
    {#if platform.canReadClipboard}
      <PasteButton />
    {:else if platform.takesFiles}
      <p class="note">{words.pasteOrDrop}</p>
    {/if}
  </div>
  {#snippet footer()}
    <PickButton
      label={theirs.length > 0 ? t().gift.addMore : words.choosePicture}
      primary={theirs.length === 0}
      how="open"
    />
  {/snippet}
</Page>

<style>
  .welcome,
  .greeting {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    text-align: center;
  }

  .welcome {
    align-content: center;
    gap: clamp(12px, var(--in-view) * 0.04, 48px);
    min-height: calc(var(--in-view) - 40px);
  }

  .gift {
    display: flex;
    justify-self: center;
    margin-block-end: 8px;
    padding: 16px;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }

  h2 {
    font-size: min(var(--huge), 9vw);
    text-wrap: balance;
  }

  .greeting p {
    color: var(--muted);
  }

  @media (max-height: 699px) {
    .gift {
      display: none;
    }

    h2 {
      font-size: min(var(--large) * 1.2, 9vw);
    }
  }
</style>
