<!-- A screen built round one picture: upright it has the controls below it, and sideways beside it.
     Where the controls do not fit they scroll, with their main buttons kept in view. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import Glow from "./Glow.svelte";
  import Header from "./Header.svelte";
  import { layoutOf } from "./layout";
  import { signOfMore } from "./scrolling";
  import { textPixels } from "./textSize.svelte";
  import { isZoomedIn } from "./touches";

  interface Props extends ComponentProps<typeof Header> {
    /** The picture whose colours tint the screen. */
    glow?: string;
    /** The picture is a board in play, so the controls give way before it does. */
    isPlayed?: boolean;
    /** Shows nothing but the picture. */
    isAlone?: boolean;
    above?: Snippet;
    children: Snippet;
    controls: Snippet;
  }

  let { glow, isPlayed = false, isAlone = false, above, children, controls, ...header }: Props = $props();
  let panelWidth = $state(Infinity);
  let [width, height] = $state([innerWidth, innerHeight]);
  let aboveHeight = $state(0);

  const ROOMY_EMS = 15;
  const cramped = $derived(Math.min(panelWidth, height) < ROOMY_EMS * textPixels());
  const layout = $derived(layoutOf(width, height, textPixels()));
</script>

{#if glow}<Glow src={glow} />{/if}
<div class="safe">
  <main
    class={{
      cramped,
      sideways: layout.isSideways,
      compact: layout.isCompact,
      tight: layout.isTight && (isPlayed || aboveHeight > 0),
      enlarged: layout.isEnlarged,
      played: isPlayed,
      alone: isAlone,
      zoomed: isZoomedIn(),
    }}
    style:--least="{isPlayed ? layout.boardHeight : layout.pictureHeight}px"
    style:--above="{Math.min(aboveHeight, 62)}px"
    style:--spare="{layout.spare}px"
    bind:clientWidth={width}
    bind:clientHeight={height}
  >
    <div class="header" bind:clientWidth={panelWidth}><Header {...header} /></div>
    <div class="above" {@attach signOfMore}>
      <div bind:clientHeight={aboveHeight}>{@render above?.()}</div>
    </div>
    <div class="picture">{@render children()}</div>
    <div class="controls" {@attach signOfMore}><div class="stack">{@render controls()}</div></div>
  </main>
</div>

<style>
  .safe {
    height: 100%;
    padding: var(--top) var(--right) var(--bottom) var(--left);
  }

  /* A pinch that strays off the board must not zoom the page, unless it is to undo an earlier zoom. */
  main {
    position: relative;
    display: grid;
    grid-template:
      "header" auto "above" minmax(var(--above), auto) "picture" minmax(var(--least), 1fr) "controls" minmax(
        0,
        auto
      )
      / minmax(0, 1fr);
    height: 100%;
    overflow: hidden;
    touch-action: pan-y;
    animation: appear 0.18s;
  }

  /* Only the grid reads these. Passed on, a change in either would restyle every tile. */
  main > * {
    --least: initial;
    --above: initial;
  }

  .zoomed {
    touch-action: manipulation;
  }

  .header {
    grid-area: header;
  }

  .above,
  .controls {
    width: 100%;
    max-width: 34rem;
    margin: 0 auto;
    padding: 0 var(--gutter);
    overflow: hidden auto;
    overscroll-behavior: none;
    outline-offset: -3px;
  }

  .above {
    position: relative;
    grid-area: above;
    max-height: 100%;
  }

  .picture {
    position: relative;
    grid-area: picture;
  }

  .controls {
    position: relative;
    display: flex;
    grid-area: controls;
    flex-direction: column;
  }

  .stack {
    flex: none;
    gap: 10px;
    margin-top: auto;
    padding: 4px 0 calc(var(--gutter) - 4px);
  }

  .controls:global([data-pins] :is(.pinned, .buttons:last-child)) {
    position: sticky;
    z-index: 2;
    bottom: var(--lift, 6px);
  }

  /* The rest slides out from under the main buttons, below an arrow that says so. */
  .controls:global([data-more][data-pins] :is(.pinned, .buttons:last-child)) {
    background: var(--paper);
    box-shadow:
      0 0 0 6px var(--paper),
      0 -10px 10px 2px var(--paper);
  }

  .controls:global([data-more][data-pins] :is(.pinned, .buttons:last-child))::before {
    content: "";
    position: absolute;
    top: -16px;
    left: calc(50% - 5px);
    width: 7px;
    height: 7px;
    border: solid var(--ink);
    border-width: 0 2px 2px 0;
    transform: rotate(45deg);
    pointer-events: none;
  }

  .above:global([data-more]),
  .controls:global([data-more]:not([data-pins])) {
    border-bottom: 1px solid var(--muted);
  }

  .compact .stack {
    gap: 6px;
    padding: 0 0 6px;
  }

  /* What was above the board takes the title's place. */
  main.tight {
    --icon: 0px;
    --lift: 2px;
    grid-template-rows: 0 50px minmax(var(--least), 1fr) minmax(0, auto);
  }

  .tight .header {
    position: relative;
    z-index: 1;
    pointer-events: none;
  }

  .tight .header :global(button) {
    pointer-events: auto;
  }

  .tight .header :global(:is(h1, p)) {
    opacity: 0;
  }

  .tight .above {
    padding-block: 0;
    padding-inline: 52px 100px;
  }

  .tight:not(.played) .above {
    padding-inline-end: 52px;
  }

  .tight .stack {
    padding-bottom: 2px;
  }

  main.sideways {
    grid-template:
      "header picture" auto "above picture" minmax(min(25%, 60px), 1fr) "controls picture" minmax(0, auto)
      / clamp(300px, 44%, 21rem) minmax(0, 1fr);
  }

  .sideways .above {
    align-self: center;
  }

  .sideways :is(.above, .controls) {
    padding-inline-end: 4px;
  }

  main.sideways:not(.played) {
    grid-template-rows: auto minmax(var(--above), 1fr) minmax(0, auto);
  }

  @media (min-height: 600px) {
    main.sideways {
      grid-template-columns: clamp(340px, 32%, 24rem) minmax(0, 1fr);
    }
  }

  /* On an upright tablet they are as wide as the board. */
  @media (min-width: 700px) {
    main:not(.sideways, .compact) :is(.above, .controls) {
      max-width: 44rem;
    }
  }

  .alone :is(.header, .above, .controls) {
    visibility: hidden;
  }

  .alone .picture {
    grid-area: 1 / 1 / -1 / -1;
  }
</style>
