<!-- The distance from solved after each slide. The slider under it reads the same values out. -->
<script lang="ts">
  import { t } from "../text/index.svelte";
  import type { Review } from "./review.svelte";

  let { review }: { review: Review } = $props();

  const { distances, analysis, playback } = $derived(review);
  const width = $derived(playback.taps.length);
  const highest = $derived(distances.reduce((most, { moves }) => Math.max(most, moves), 1));
  const points = $derived(distances.map(({ moves }, slides) => `${slides},${highest - moves}`).join(" "));
  const isExact = $derived(distances.every(({ exact }) => exact));
  const isComplete = $derived(distances.length > width);

  function seek(event: PointerEvent & { currentTarget: Element }): void {
    if (event.buttons === 0) return;
    const box = event.currentTarget.getBoundingClientRect();
    playback.goTo(Math.round(((event.clientX - box.left) / box.width) * width));
  }
</script>

<figure aria-busy={!isComplete}>
  <svg
    viewBox="0 0 {width} {highest}"
    preserveAspectRatio="none"
    aria-hidden="true"
    onpointerdown={seek}
    onpointermove={seek}
  >
    {#each analysis?.stages ?? [] as { start, end }, index (start)}
      <rect
        class={{ costliest: index === analysis?.costliest }}
        x={start}
        width={end - start}
        height={highest}
      />
    {/each}
    <polyline {points} />
    <line x1={playback.step} x2={playback.step} y2={highest} />
  </svg>
  <figcaption class="note">
    {distances.length > 0 ? t().review.graph(isExact) : t().review.working}
  </figcaption>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
    height: 72px;
    margin: 4px 0;
    overflow: visible;
    touch-action: pan-y;
  }

  svg * {
    vector-effect: non-scaling-stroke;
  }

  rect {
    fill: var(--well);
    stroke: var(--paper);
    stroke-width: 2px;
  }

  .costliest {
    fill: var(--accent);
    fill-opacity: 0.24;
  }

  polyline {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2px;
    stroke-linejoin: round;
  }

  line {
    stroke: var(--accent);
    stroke-width: 2px;
  }

  figcaption {
    text-align: center;
  }
</style>
