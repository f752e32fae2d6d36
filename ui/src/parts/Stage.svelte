<!-- A screen built round one picture: upright it has the controls below it, and sideways beside it. -->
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
</script>

{#if glow}<Glow src={glow} />{/if}
<main>
  <div class="header"><Header {...header} /></div>
  <div class="above">{@render above?.()}</div>
  <div class="picture">{@render children()}</div>
  <div class="controls stack">{@render controls()}</div>
</main>

<style>
  main {
    position: relative;
    display: grid;
    grid-template: "header" auto "above" auto "picture" minmax(180px, 1fr) "controls" auto / minmax(0, 1fr);
    height: 100%;
    padding: var(--top) var(--right) var(--bottom) var(--left);
    /* Only very large text on a small screen needs this. */
    overflow: hidden auto;
    overscroll-behavior: none;
    animation: appear 0.18s;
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
    grid-area: controls;
    gap: 10px;
    padding-bottom: calc(var(--gutter) - 4px);
  }

  @media (min-aspect-ratio: 6/5) {
    main {
      grid-template:
        "picture header" auto "picture above" 1fr "picture controls" auto
        / minmax(0, 1fr) clamp(300px, 44%, 25rem);
    }

    .above {
      align-self: center;
    }

    .above,
    .controls {
      padding-left: min(var(--gutter), 16px);
    }
  }
</style>
