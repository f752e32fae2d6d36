<!-- Cards one at a time, whole and as large as the screen allows, so that a screenshot of one can be played. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import X from "@lucide/svelte/icons/x";
  import { pictureUrl, type CardId } from "../backend";
  import CardPicture from "./CardPicture.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { t } from "../text/index.svelte";

  let { cards, onclose }: { cards: CardId[]; onclose: () => void } = $props();
  let index = $state(0);
  /** `100vh` counts what a phone's browser covers with its bars. */
  let height = $state(innerHeight);

  const turn = (by: number): number => (index = (index + by + cards.length) % cards.length);
</script>

<svelte:window bind:innerHeight={height} />

<Sheet title={t().send.enlarge} {onclose} bare>
  <div class="whole" style:--height="{height}px">
    <div class="picture">
      <CardPicture src={pictureUrl(`card-${cards[index]}`)} alt={t().challenge.preview} hasMenu />
    </div>
    <div class="turns">
      {#if cards.length > 1}
        <button class="round" aria-label={t().album.previous} onclick={() => turn(-1)}>
          <ChevronLeft />
        </button>
        <span role="status">{t().album.place(index + 1, cards.length)}</span>
        <button class="round" aria-label={t().result.nextPicture} onclick={() => turn(1)}>
          <ChevronRight />
        </button>
      {/if}
      <button class="round" aria-label={t().close} onclick={onclose}><X /></button>
    </div>
  </div>
</Sheet>

<style>
  .whole {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    width: calc(100vw - var(--left) - var(--right) - 28px);
    height: calc(var(--height) - var(--top) - var(--bottom) - 28px);
  }

  .picture {
    --gutter: 0px;
    position: relative;
  }

  /* Its corners are part of what is read. */
  .picture :global(img) {
    border-radius: 0;
  }

  .turns {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    text-align: center;
  }
</style>
