<script lang="ts">
  import type { Crop, Size } from "../backend";
  import { contained, moved, shownExtent, type Point } from "../board/crop";
  import { arrowDirection, STEPS } from "../board/rules";
  import { t } from "../text/index.svelte";

  interface Props {
    src: string | undefined;
    size: Size;
    crop: Crop;
    onmove: (crop: Crop) => void;
    onlift: () => void;
    ondamaged: () => void;
  }

  let { src, size, crop, onmove, onlift, ondamaged }: Props = $props();
  let [width, height] = $state([0, 0]);
  let photo = $state.raw({ width: 0, height: 0 });
  let area: HTMLElement;
  let fingers: Record<number, Point> = {};

  const MARGIN = 24;
  const KEY_PIXELS = 20;
  const KEY_ZOOM = 1.15;
  const ORIGIN = { x: 0, y: 0 };

  const cell = $derived(
    Math.max(Math.min((width - 2 * MARGIN) / size.columns, (height - MARGIN) / size.rows), 1),
  );
  const frame = $derived({ width: cell * size.columns, height: cell * size.rows, columns: size.columns });
  const loaded = $derived(photo.width > 0);
  const framed = $derived(loaded ? contained(photo, frame, crop) : crop);

  const transform = $derived.by(() => {
    if (!loaded) return undefined;
    const shown = shownExtent(photo, frame, framed);
    const scale = Math.max(shown.width, shown.height) / Math.max(photo.width, photo.height);
    const shift = `${(0.5 - framed.x) * shown.width}px, ${(0.5 - framed.y) * shown.height}px`;
    return `translate(-50%, -50%) translate(${shift}) rotate(${framed.quarterTurns * 90}deg) scale(${scale})`;
  });

  function adjust(from: Point, to: Point, factor?: number): void {
    if (!loaded) return;
    const next = moved(photo, frame, framed, from, to, factor);
    // A push against the photo's edge moves nothing, and leaves the framing to the game.
    if (next.x !== framed.x || next.y !== framed.y || next.zoom !== framed.zoom) onmove(next);
  }

  function point(event: MouseEvent): Point {
    const { left, top } = area.getBoundingClientRect();
    return { x: event.clientX - left - width / 2, y: event.clientY - top - height / 2 };
  }

  /** The middle of the first two fingers, and the distance between them. */
  function grip(): { at: Point; spread: number } {
    const [a = ORIGIN, b = a] = Object.values(fingers);
    return { at: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, spread: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  }

  function move(event: PointerEvent): void {
    if (!(event.pointerId in fingers)) return;
    const before = grip();
    fingers[event.pointerId] = point(event);
    const after = grip();
    adjust(before.at, after.at, after.spread / before.spread);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    adjust(point(event), point(event), Math.exp(-event.deltaY / 400));
  }

  function press(event: KeyboardEvent): void {
    const direction = arrowDirection(event.key);
    const factor = { "+": KEY_ZOOM, "=": KEY_ZOOM, "-": 1 / KEY_ZOOM }[event.key];
    if (!direction && !factor) return;
    event.preventDefault();
    const { x, y } = direction ? STEPS[direction] : ORIGIN;
    adjust(ORIGIN, { x: x * KEY_PIXELS, y: y * KEY_PIXELS }, factor);
  }

  function lift(event: PointerEvent): void {
    delete fingers[event.pointerId];
    onlift();
  }
</script>

<svelte:window onpointermove={move} onpointerup={lift} onpointercancel={lift} onblur={() => (fingers = {})} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it has keys) -->
<div
  class="area"
  dir="ltr"
  role="application"
  aria-label={t().setup.frame}
  tabindex="0"
  bind:this={area}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointerdown={(event) => event.button === 0 && (fingers[event.pointerId] = point(event))}
  onwheel={wheel}
  onkeydown={press}
>
  <img
    {src}
    alt=""
    class={{ loaded }}
    style:transform
    onerror={ondamaged}
    onload={({ currentTarget }) => {
      const { naturalWidth, naturalHeight } = currentTarget as HTMLImageElement;
      photo = { width: naturalWidth, height: naturalHeight };
    }}
  />
  <div
    class="frame"
    style:width="{frame.width}px"
    style:height="{frame.height}px"
    style:grid-template-columns="repeat({size.columns}, minmax(0, 1fr))"
  >
    {#each { length: size.columns * size.rows - 1 }, index (index)}<span></span>{/each}
    <span class="gap" style:font-size="min(0.8rem, {cell / 4.5}px)">{t().setup.gap}</span>
  </div>
</div>

<style>
  .area {
    position: absolute;
    inset: 0 0 10px;
    overflow: hidden;
    background: var(--tray);
    forced-color-adjust: none;
    cursor: grab;
    touch-action: none;
    outline-offset: -3px;
  }

  img,
  .frame {
    position: absolute;
    top: 50%;
    left: 50%;
  }

  img {
    opacity: 0;
    transition: opacity 0.15s;
    will-change: transform;
  }

  .loaded {
    opacity: 1;
  }

  .frame {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    transform: translate(-50%, -50%);
    border-radius: 2px;
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 100vmax rgb(15 10 5 / 62%);
  }

  span {
    box-shadow:
      0 0 0 0.5px rgb(255 255 255 / 85%),
      inset 0 0 0 1px rgb(0 0 0 / 12%);
  }

  .gap {
    display: grid;
    place-content: center;
    background: rgb(15 10 5 / 66%);
    color: #fff;
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }

  :global(.sideways) .area {
    inset: 10px 0 10px 10px;
    border-radius: var(--radius);
  }
</style>
