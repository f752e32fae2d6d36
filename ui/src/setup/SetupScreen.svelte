<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import Landscape from "@lucide/svelte/icons/rectangle-horizontal";
  import Portrait from "@lucide/svelte/icons/rectangle-vertical";
  import RotateCw from "@lucide/svelte/icons/rotate-cw-square";
  import Square from "@lucide/svelte/icons/square";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { onDestroy } from "svelte";
  import { withRoomNote } from "../album/words";
  import { discardPick } from "../arrivals/arrivals";
  import { replying } from "../arrivals/reply.svelte";
  import { call, device, sourceUrl, type Level, type Setup, type Source } from "../backend";
  import { boardSize, CENTRE, turned, type Shape } from "../board/crop";
  import { FEWEST_TILES, fittedSide, longestSideIn } from "../board/sides";
  import SendSheet from "../challenge/SendSheet.svelte";
  import Choice from "../parts/Choice.svelte";
  import Confirm from "../parts/Confirm.svelte";
  import type { Question } from "../parts/question";
  import Stage from "../parts/Stage.svelte";
  import HostSheet from "../room/HostSheet.svelte";
  import { beforeRematch } from "../room/questions";
  import { Busy } from "../state/busy.svelte";
  import { live } from "../state/live.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import Cropper from "./Cropper.svelte";

  const LEVELS: Level[] = ["gentle", "medium", "full"];

  let { source, deletable = false }: { source: Source; deletable?: boolean } = $props();
  let windowWidth = $state(innerWidth);
  let windowHeight = $state(innerHeight);
  let crop = $state.raw(CENTRE);
  let shape = $state(settings.current.shape);
  let level = $state(settings.current.level);
  let side = $state(
    fittedSide(settings.current.side, settings.current.shape, longestSideIn(innerWidth, innerHeight)),
  );
  let explainsLevel = $state(false);
  const starting = new Busy();
  let sheet: "race" | "send" | null = $state(null);
  let question: Question | null = $state.raw(null);

  const words = $derived(t().setup);
  const size = $derived(boardSize(side, shape));
  const setup: Setup = $derived({ source, crop, size, level });
  // The window decides what is offered, but never takes back what was chosen: a keyboard shrinks it too.
  const longestSide = $derived(Math.max(longestSideIn(windowWidth, windowHeight), size.columns, size.rows));
  const sides = $derived(
    Array.from({ length: longestSide - FEWEST_TILES + 1 }, (_, index) => index + FEWEST_TILES).map(
      (value) => ({
        value,
        text: String(value),
        disabled: value !== fittedSide(value, shape, longestSide),
      }),
    ),
  );
  const isReply = $derived(replying.to !== null && !live.room);

  function reshape(chosen: Shape): void {
    side = fittedSide(side, chosen, longestSide);
    shape = chosen;
  }

  function chooseLevel(chosen: Level): void {
    level = chosen;
    explainsLevel = true;
  }

  const remember = (): void => void settings.change({ side, shape, level });

  function show(wanted: "race" | "send"): void {
    remember();
    sheet = wanted;
  }

  async function start(): Promise<void> {
    remember();
    if ("pick" in source) void device.protectSaves();
    if (live.room) await navigation.showRoom(call("rematch", { setup }));
    else await navigation.play(call("start_game", { setup, chosen: true }));
  }

  function askToDelete(): void {
    if (!("picture" in source)) return;
    const { picture } = source;
    const then = (): Promise<void> =>
      navigation.after(call("delete_pictures", { pictures: [picture] }), navigation.back);
    question = {
      title: words.deleteQuestion,
      detail: withRoomNote(words.deleteDetail, [picture]),
      yes: t().delete,
      deletes: true,
      then,
    };
  }

  onDestroy(() => {
    replying.to = null;
    // However the screen is left, a large original must not stay in memory.
    if ("pick" in source) discardPick(source.pick);
  });
</script>

<svelte:window bind:innerWidth={windowWidth} bind:innerHeight={windowHeight} />

<Stage title={words.title} onback={navigation.back}>
  {#snippet actions()}
    {#if deletable}
      <button class="round" aria-label={words.deletePhoto} onclick={askToDelete}><Trash size={22} /></button>
    {/if}
  {/snippet}
  <Cropper src={sourceUrl(source)} {size} bind:crop />
  {#snippet controls()}
    <div class="summary">
      <strong role="status">{t().size(size.columns, size.rows)}</strong>
      <span class="note" aria-live="polite">{explainsLevel ? t().options.levelNotes[level] : words.tip}</span>
    </div>
    <Choice label={words.tiles} options={sides} value={side} onchange={(chosen: number) => (side = chosen)} />
    <Choice
      label={t().options.shuffle}
      options={LEVELS.map((value) => ({ value, text: t().levels[value] }))}
      value={level}
      onchange={chooseLevel}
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
        onchange={reshape}
      />
      <button class="button" onclick={() => (crop = turned(crop))}>
        <RotateCw size={22} />{words.rotate}
      </button>
    </div>
    <div class="buttons">
      {#if !live.room}
        <button class="button" disabled={starting.now} onclick={() => show("race")}>{words.race}</button>
        <button class={["button", { primary: isReply }]} disabled={starting.now} onclick={() => show("send")}>
          {t().challenge.send}
        </button>
      {/if}
      <button
        class={["button", { primary: !isReply }]}
        disabled={starting.now}
        onclick={() => (question = beforeRematch(() => starting.with(start)))}
      >
        <Play size={18} fill="currentColor" />{live.room ? words.useForRematch : words.start}
      </button>
    </div>
  {/snippet}
</Stage>
{#if sheet === "race"}<HostSheet {setup} onclose={() => (sheet = null)} />{/if}
{#if sheet === "send"}<SendSheet puzzle={{ setup }} onclose={() => (sheet = null)} />{/if}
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

  .primary {
    flex-grow: 4;
  }
</style>
