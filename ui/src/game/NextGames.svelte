<!-- What a winner may play next. -->
<script lang="ts">
  import Grid from "@lucide/svelte/icons/grid-3x3";
  import Images from "@lucide/svelte/icons/images";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import { setupOn } from "../album/setup";
  import { call, type Setup, type Size, type Snapshot } from "../backend";
  import { longestSideIn } from "../board/sides";
  import type { Kind } from "../kinds/kinds";
  import AfterWin from "../parts/AfterWin.svelte";
  import ReviewButton from "../review/ReviewButton.svelte";
  import { Busy } from "../state/busy.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import { sizeUp } from "./next";
  import type { Session } from "./session.svelte";

  let { session, kind }: { session: Session; kind: Kind } = $props();
  const starting = new Busy();

  const words = $derived(t().result);
  const { id, picture, crop, size, rules, level, pictureMissing } = $derived(session.game);
  const repeatsPicture = $derived(rules.reshuffle && !pictureMissing);
  const larger = $derived(repeatsPicture ? sizeUp(size, longestSideIn(innerWidth, innerHeight)) : null);

  function start(changes: Partial<Setup>): Promise<Snapshot> {
    const setup = { picture, crop, size, level: level ?? settings.current.level, ...changes };
    return call("start_game", { setup, chosen: false });
  }

  async function startNextPicture(): Promise<Snapshot> {
    const liking = {
      ...settings.current,
      side: Math.min(size.columns, size.rows),
      level: level ?? settings.current.level,
    };
    const next = await call("next_picture", { after: picture });
    const longestSide = Math.max(longestSideIn(innerWidth, innerHeight), size.columns, size.rows);
    return start(await setupOn(next, liking, longestSide));
  }

  function startLarger(size: Size): Promise<Snapshot> {
    void settings.change({ side: Math.min(size.columns, size.rows) });
    return start({ size });
  }

  function play(open: () => Promise<Snapshot>): void {
    void starting.with(() => navigation.play(open()));
  }
</script>

<AfterWin>
  {#snippet lesser()}
    {#if repeatsPicture}
      <button class="button plain" disabled={starting.now} onclick={() => play(() => start({}))}>
        <Shuffle size={18} /><span class="label">{words.newShuffle}</span>
      </button>
    {/if}
    <ReviewButton game={id} />
  {/snippet}
  {#if kind.WinButton}
    <kind.WinButton game={session.game} standing={session.standing} />
  {:else if larger}
    <button class="button" disabled={starting.now} onclick={() => play(() => startLarger(larger))}>
      <Grid size={20} />{words.larger(t().size(larger.columns, larger.rows))}
    </button>
  {/if}
  <button class="button primary" disabled={starting.now} onclick={() => play(startNextPicture)}>
    <Images size={20} />{words.nextPicture}
  </button>
</AfterWin>
