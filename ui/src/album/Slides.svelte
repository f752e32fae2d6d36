<!-- One of a set's pictures as large as it fits, with its neighbours a swipe away. -->
<script lang="ts">
  import { on } from "svelte/events";
  import type { SetPicture } from "../backend";
  import { isZoomedIn } from "../parts/touches";
  import { t } from "../text/index.svelte";
  import Slide from "./Slide.svelte";

  interface Props {
    pictures: SetPicture[];
    index: number;
    /** Of the one that shows. */
    name: string;
    onturn: (by: number) => void;
  }

  let { pictures, index, name, onturn }: Props = $props();
  const SWIPE_PIXELS = 40;
  let drag: { pointer: number; from: number; by: number } | null = $state(null);

  const onward = $derived(t().direction === "rtl" ? -1 : 1);
  const first = $derived(Math.max(index - 1, 0));

  function down({ isPrimary, pointerId, clientX, currentTarget }: PointerEvent): void {
    // A second finger begins a pinch, and on a page that is zoomed in one finger looks around.
    drag = isPrimary && !isZoomedIn() ? { pointer: pointerId, from: clientX, by: 0 } : null;
    if (drag && currentTarget instanceof Element) currentTarget.setPointerCapture(pointerId);
  }

  function move({ pointerId, clientX }: PointerEvent): void {
    if (drag?.pointer === pointerId) drag.by = clientX - drag.from;
  }

  function up(): void {
    if (drag && Math.abs(drag.by) > SWIPE_PIXELS) onturn(-Math.sign(drag.by) * onward);
    drag = null;
  }

  /** Chromium would otherwise make a fling of a swipe, and spend the next tap on stopping it. */
  function claim(event: TouchEvent): void {
    if (drag && Math.abs(drag.by) > SWIPE_PIXELS / 4 && event.cancelable) event.preventDefault();
  }

  function press({ key, target, altKey, metaKey }: KeyboardEvent): void {
    if (altKey || metaKey || (target instanceof Element && target.closest("[role=dialog]"))) return;
    if (key === "ArrowRight") onturn(onward);
    if (key === "ArrowLeft") onturn(-onward);
  }
</script>

<svelte:window onkeydown={press} />

<div
  class={["slides", { held: drag, zoomed: isZoomedIn() }]}
  role="img"
  aria-label={name}
  {@attach (slides: HTMLElement) => on(slides, "touchmove", claim, { passive: false })}
  onpointerdown={down}
  onpointermove={move}
  onpointerup={up}
  onpointercancel={() => (drag = null)}
>
  {#each pictures.slice(first, index + 2) as picture, offset (picture.id)}
    {const along = $derived((first + offset - index) * onward * 100)}
    <div style:transform="translateX(calc({along}% + {drag?.by ?? 0}px))"><Slide {picture} /></div>
  {/each}
</div>

<style>
  .slides {
    position: relative;
    margin-inline: calc(-1 * var(--gutter));
    overflow: hidden;
    touch-action: pan-y pinch-zoom;
  }

  .zoomed {
    touch-action: auto;
  }

  .slides div {
    position: absolute;
    inset: 0;
    transition: transform 0.25s var(--ease);
  }

  .held div {
    transition: none;
  }
</style>
