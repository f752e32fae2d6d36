<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import Landscape from "@lucide/svelte/icons/rectangle-horizontal";
  import Portrait from "@lucide/svelte/icons/rectangle-vertical";
  import RotateCw from "@lucide/svelte/icons/rotate-cw-square";
  import Square from "@lucide/svelte/icons/square";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Users from "@lucide/svelte/icons/users";
  import { onDestroy, untrack } from "svelte";
  import { live } from "../app/live.svelte";
  import { messages } from "../app/messages.svelte";
  import { navigation } from "../app/navigation.svelte";
  import { settings } from "../app/settings.svelte";
  import { backend, type Setup, type Source } from "../backend";
  import Choice from "../parts/Choice.svelte";
  import Confirm from "../parts/Confirm.svelte";
  import type { Question } from "../parts/question";
  import Stage from "../parts/Stage.svelte";
  import HostSheet from "../room/HostSheet.svelte";
  import { t } from "../text/index.svelte";
  import { boardSize, CENTRE, turned, type Shape } from "./crop";
  import Cropper from "./Cropper.svelte";
  import Decoding from "./Decoding.svelte";

  let { source, deletable = false }: { source: Source; deletable?: boolean } = $props();
  let crop = $state.raw(CENTRE);
  let shape: Shape = $state("square");
  let chosenSide = $state(settings.current.side);
  let [busy, hosting] = $state([false, false]);
  let question: Question | null = $state.raw(null);
  let [windowWidth, windowHeight] = $state([innerWidth, innerHeight]);

  const TABLET_PIXELS = 600;
  const words = $derived(t().setup);
  const longestSide = $derived(Math.min(windowWidth, windowHeight) >= TABLET_PIXELS ? 10 : 8);
  const mostTiles = $derived(longestSide - Number(shape !== "square"));
  const side = $derived(Math.min(Math.max(chosenSide, 3), mostTiles));
  const size = $derived(boardSize(side, shape));
  const setup: Setup = $derived({ source, crop, size });
  const sides = $derived(
    Array.from({ length: longestSide - 2 }, (_, index) => index + 3).map((value) => ({
      value,
      text: String(value),
      disabled: value > mostTiles,
    })),
  );

  async function start(): Promise<void> {
    busy = true;
    void settings.change({ side });
    if (live.room) await navigation.showRoom(backend.rematch(setup));
    else await navigation.play(backend.startGame(setup));
    busy = false;
  }

  // However the screen is left, a large original must not stay in memory.
  const isPick = untrack(() => "pick" in source);
  onDestroy(() => isPick && backend.discardPick().catch(messages.report));

  function askToDelete(): void {
    if (!("picture" in source)) return;
    const { picture } = source;
    const then = (): Promise<void> => navigation.after(backend.deletePicture(picture), navigation.goHome);
    question = { title: words.deleteQuestion, detail: words.deleteDetail, yes: t().delete, then };
  }
</script>

<svelte:window bind:innerWidth={windowWidth} bind:innerHeight={windowHeight} />

<Stage title={words.title} onback={navigation.goHome}>
  {#snippet actions()}
    {#if deletable}
      <button class="round" aria-label={words.deletePhoto} onclick={askToDelete}><Trash size={22} /></button>
    {/if}
  {/snippet}
  <Cropper src={backend.sourceUrl(source)} {size} bind:crop />
  {#snippet controls()}
    <div class="summary">
      <strong role="status">{t().size(size.columns, size.rows)}</strong>
      <span class="note">{words.tip}</span>
    </div>
    <Choice
      label={words.tiles}
      options={sides}
      value={side}
      onchange={(chosen: number) => (chosenSide = chosen)}
    />
    <div class="shapes">
      <Choice
        label={words.shape}
        options={[
          { value: "square", text: words.square, icon: Square },
          { value: "portrait", text: words.portrait, icon: Portrait },
          { value: "landscape", text: words.landscape, icon: Landscape },
        ]}
        value={shape}
        onchange={(chosen: Shape) => (shape = chosen)}
      />
      <button class="button" onclick={() => (crop = turned(crop))}>
        <RotateCw size={22} />{words.rotate}
      </button>
    </div>
    <div class="buttons">
      {#if !live.room}
        <button class="button" disabled={busy} onclick={() => (hosting = true)}>
          <Users size={20} />{words.race}
        </button>
      {/if}
      <button class="button primary" disabled={busy} onclick={start}>
        <Play size={18} fill="currentColor" />{live.room ? words.useForRematch : words.start}
      </button>
    </div>
  {/snippet}
</Stage>
{#if busy}<Decoding />{/if}
{#if hosting}<HostSheet {setup} onclose={() => (hosting = false)} />{/if}
<Confirm bind:question />

<style>
  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 12px;
  }

  strong {
    font-size: var(--large);
  }

  .shapes {
    display: grid;
    grid-template-columns: minmax(132px, 1fr) auto;
    gap: 10px;
  }

  .shapes .button {
    min-height: 48px;
  }
</style>
