<!-- What a winner may do next: go on, share, and behind one more tap the rest. -->
<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import Grid from "@lucide/svelte/icons/grid-3x3";
  import Images from "@lucide/svelte/icons/images";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import { setupOn } from "../album/setup";
  import { call, type Setup, type Size, type Snapshot } from "../backend";
  import { longestSideIn } from "../board/sides";
  import ShareResult from "../challenge/ShareResult.svelte";
  import type { Kind } from "../kinds/kinds";
  import Sheet from "../parts/Sheet.svelte";
  import ReviewButton from "../review/ReviewButton.svelte";
  import { Busy } from "../state/busy.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import { sizeUp } from "./next";
  import type { Session } from "./session.svelte";

  let { session, kind }: { session: Session; kind: Kind } = $props();
  let showsMore = $state(false);
  const starting = new Busy();

  const words = $derived(t().result);
  const { id, picture, crop, size, rules, pictureMissing } = $derived(session.game);
  const level = $derived(session.game.level ?? settings.current.level);
  const repeatsPicture = $derived(rules.reshuffle && !pictureMissing);
  const larger = $derived(repeatsPicture ? sizeUp(size, longestSideIn(innerWidth, innerHeight)) : null);
  const next = $derived(kind.next ?? { text: words.nextPicture, start: startNextPicture });

  function start(changes: Partial<Setup>): Promise<Snapshot> {
    return call("start_game", { setup: { picture, crop, size, level, ...changes }, chosen: false });
  }

  async function startNextPicture(): Promise<Snapshot> {
    const liking = { shape: settings.current.shape, side: Math.min(size.columns, size.rows), level };
    const longestSide = Math.max(longestSideIn(innerWidth, innerHeight), size.columns, size.rows);
    return start(await setupOn(await call("next_picture", { after: picture }), liking, longestSide));
  }

  function startLarger(size: Size): Promise<Snapshot> {
    void settings.change({ side: Math.min(size.columns, size.rows) });
    return start({ size });
  }

  function play(open: () => Promise<Snapshot>): void {
    showsMore = false;
    void starting.with(() => navigation.play(open()));
  }
</script>

<div class="buttons pinned">
  <button class="button more" aria-label={t().more} onclick={() => (showsMore = true)}><Ellipsis /></button>
  {#if kind.Share}
    <kind.Share game={session.game} standing={session.standing} />
  {:else}
    <ShareResult game={id} label={t().challenge.share} {pictureMissing} />
  {/if}
  <button class="button primary" disabled={starting.now} onclick={() => play(next.start)}>
    <Images size={20} />{next.text}
  </button>
</div>
{#if showsMore}
  <Sheet title={t().more} onclose={() => (showsMore = false)}>
    {#if larger}
      <button class="button" onclick={() => play(() => startLarger(larger))}>
        <Grid size={20} />{words.larger(t().size(larger.columns, larger.rows))}
      </button>
    {/if}
    {#if repeatsPicture}
      <button class="button" onclick={() => play(() => start({}))}>
        <Shuffle size={20} />{words.newShuffle}
      </button>
    {/if}
    {#if rules.restart}
      <button class="button" onclick={() => play(() => call("play_again", { game: id }))}>
        <RotateCcw size={20} />{words.again}
      </button>
    {/if}
    {#if kind.Share}<ShareResult game={id} {pictureMissing} />{/if}
    <ReviewButton game={id} plain={false} />
    <button class="button plain" onclick={() => (showsMore = false)}>{t().close}</button>
  </Sheet>
{/if}

<style>
  .buttons {
    gap: 8px;
    animation: appear 0.5s;
  }

  .buttons > :global(.button) {
    padding-inline: 12px;
  }

  .buttons > .more {
    flex: none;
  }

  .buttons > .more :global(svg) {
    display: block !important;
  }

  .primary {
    flex-grow: 3;
  }
</style>
