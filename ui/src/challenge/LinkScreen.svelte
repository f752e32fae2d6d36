<!-- Where a challenge's link or code leads. The tiles are in the picture, which the player has yet to bring. -->
<script lang="ts">
  import Gift from "@lucide/svelte/icons/gift";
  import PickButton from "../arrivals/PickButton.svelte";
  import Page from "../parts/Page.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { platform } from "../state/platform.svelte";
  import { t } from "../text/index.svelte";
  import BringingIn from "./BringingIn.svelte";
  import Named from "./Named.svelte";

  let { from }: { from: string } = $props();
  const words = $derived(t().challenge);
</script>

<Page title="Photoslide" onback={navigation.back}>
  <div class="welcome">
    <div class="greeting">
      <span class="gift"><Gift size="2.5rem" /></span>
      <h2><Named sentence={words.from} name={from} /></h2>
      <p>{t().gift.inChat}</p>
    </div>
    <BringingIn />
    {#if platform.takesFiles}<p class="note">{words.pasteOrDrop}</p>{/if}
  </div>
  {#snippet footer()}<PickButton label={words.choosePicture} how="open" />{/snippet}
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
    padding: 1rem;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }

  h2 {
    font-size: var(--huge);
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
      font-size: calc(var(--large) * 1.2);
    }
  }
</style>
