<!-- A screen built round one picture: upright it has the controls below it, and sideways beside it.
     The picture is never cut off. Where the controls do not fit they scroll, from their last and main button. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import Glow from "./Glow.svelte";
  import Header from "./Header.svelte";

  interface Props extends ComponentProps<typeof Header> {
    /** The picture whose colours tint the screen. */
    glow?: string;
    above?: Snippet;
    children: Snippet;
    controls: Snippet;
  }

  let { glow, above, children, controls, ...header }: Props = $props();
  let panelWidth = $state(Infinity);
  let height = $state(Infinity);
  let textPixels = $state(0);

  /** Text is measured, since Android enlarges it in a way that no media query sees. */
  const ROOMY_EMS = 15;
  const cramped = $derived(Math.min(panelWidth, height) < ROOMY_EMS * textPixels);
</script>

{#if glow}<Glow src={glow} />{/if}
<main class={{ cramped }} bind:clientHeight={height}>
  <span class="ruler" aria-hidden="true" bind:clientHeight={textPixels}>&nbsp;</span>
  <div class="header" bind:clientWidth={panelWidth}><Header {...header} /></div>
  <div class="above">{@render above?.()}</div>
  <div class="picture">{@render children()}</div>
  <div class="controls"><div class="stack">{@render controls()}</div></div>
</main>

<style>
  main {
    position: relative;
    display: grid;
    grid-template:
      "header" auto "above" auto "picture" minmax(min(36%, 70vw), 1fr) "controls" minmax(0, auto)
      / minmax(0, 1fr);
    height: 100%;
    padding: var(--top) var(--right) var(--bottom) var(--left);
    overflow: hidden;
    animation: appear 0.18s;
  }

  .ruler {
    position: absolute;
    visibility: hidden;
    font-size: 1rem;
    line-height: 1;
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
  }

  .above {
    grid-area: above;
  }

  .picture {
    position: relative;
    grid-area: picture;
  }

  .controls {
    position: relative;
    display: flex;
    grid-area: controls;
    flex-direction: column-reverse;
    overflow: hidden auto;
    overscroll-behavior: none;
  }

  .stack {
    flex: none;
    gap: 10px;
    padding: 4px 0 calc(var(--gutter) - 4px);
  }

  @media (min-aspect-ratio: 6/5) {
    main {
      grid-template:
        "header picture" auto "above picture" minmax(auto, 1fr) "controls picture" minmax(0, auto)
        / clamp(300px, 44%, 21rem) minmax(0, 1fr);
    }

    .above {
      align-self: center;
    }

    .above,
    .controls {
      padding-right: 4px;
    }
  }

  @media (min-aspect-ratio: 6/5) and (min-height: 600px) {
    main {
      grid-template-columns: clamp(340px, 32%, 24rem) minmax(0, 1fr);
    }
  }
</style>
