<!-- What a winner may play next. `children` stand beside the lesser choice. -->
<script lang="ts">
  import Grid from "@lucide/svelte/icons/grid-3x3";
  import Images from "@lucide/svelte/icons/images";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import type { Snippet } from "svelte";
  import { Busy } from "../app/busy.svelte";
  import { navigation } from "../app/navigation.svelte";
  import { settings } from "../app/settings.svelte";
  import { call, type Setup, type Size, type Snapshot } from "../backend";
  import ShareDaily from "../daily/ShareDaily.svelte";
  import { CENTRE } from "../setup/crop";
  import { longestSideIn } from "../setup/sides";
  import { t } from "../text/index.svelte";
  import { nextPicture, sizeUp } from "./next";
  import type { Session } from "./session.svelte";

  let { session, children }: { session: Session; children: Snippet } = $props();
  const starting = new Busy();

  const words = $derived(t().result);
  const { picture, crop, size, mode, level, pictureMissing } = $derived(session.game);
  const { stars, moves, elapsedMs, assisted } = $derived(session.standing);
  const repeatsPicture = $derived(mode.kind === "free" && !pictureMissing);
  const larger = $derived(repeatsPicture ? sizeUp(size, longestSideIn(innerWidth, innerHeight)) : null);

  function start(changes: Partial<Setup>): Promise<Snapshot> {
    const setup = { source: { picture }, crop, size, level: level ?? settings.current.level, ...changes };
    return call("start_game", { setup });
  }

  async function startNextPicture(): Promise<Snapshot> {
    const { album } = await call("home");
    return start({ source: { picture: nextPicture(album, picture) }, crop: CENTRE });
  }

  function startLarger(size: Size): Promise<Snapshot> {
    void settings.change({ side: Math.min(size.columns, size.rows) });
    return start({ size });
  }

  function play(open: () => Promise<Snapshot>): void {
    void starting.with(() => navigation.play(open()));
  }
</script>

<div class="lesser">
  {#if repeatsPicture}
    <button class="button plain" disabled={starting.now} onclick={() => play(() => start({}))}>
      <Shuffle size={18} /><span class="label">{words.newShuffle}</span>
    </button>
  {/if}
  {@render children()}
</div>
<div class="buttons">
  {#if mode.kind === "daily"}
    <ShareDaily date={mode.date} {size} result={{ stars, moves, timeMs: elapsedMs, assisted }} />
  {:else if larger}
    <button class="button" disabled={starting.now} onclick={() => play(() => startLarger(larger))}>
      <Grid size={20} />{words.larger(t().size(larger.columns, larger.rows))}
    </button>
  {/if}
  <button class="button primary" disabled={starting.now} onclick={() => play(startNextPicture)}>
    <Images size={20} />{words.nextPicture}
  </button>
</div>

<style>
  .lesser {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 8px;
    margin: -6px 0;
    color: var(--muted);
  }

  div {
    animation: appear 0.5s;
  }

  @media (max-height: 699px) {
    .lesser {
      margin: -12px 0 -10px;
    }

    .buttons > :global(.button) {
      min-height: 46px;
    }
  }
</style>
