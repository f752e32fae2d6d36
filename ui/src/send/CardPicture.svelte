<!-- A picture as large as the positioned box around it allows. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    src: string | undefined;
    alt: string;
    /** Whether a long press opens the browser's own menu, which can save and share it. */
    hasMenu?: boolean;
    /** A canvas that stands in for it. */
    still?: Snippet;
  }

  let { src, alt, hasMenu = false, still }: Props = $props();
</script>

<div role={still && "img"} aria-label={still && alt}>
  {#if still}{@render still()}{:else if src}<img {src} {alt} class={{ "has-menu": hasMenu }} />{/if}
</div>

<style>
  div {
    position: absolute;
    inset: 4px var(--gutter) 14px;
  }

  img,
  div > :global(canvas) {
    position: absolute;
    inset: 0;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    border-radius: 10px;
    box-shadow: var(--shadow);
  }

  .has-menu {
    pointer-events: auto;
    -webkit-touch-callout: default;
  }
</style>
