<!-- A square picture, always whole. A solved one has a gold frame and a star, and an unsolved one asks to be played.
     The badges are shapes and not icons, since a long grid draws hundreds. -->
<script lang="ts">
  import type { PictureId } from "../backend";
  import Thumbnail from "../parts/Thumbnail.svelte";

  interface Props {
    picture: PictureId | null;
    veiled?: boolean;
    badge: "solved" | "unsolved" | null;
    /** Set while a tap selects it. */
    ticked?: boolean;
  }

  let { picture, veiled, badge, ticked }: Props = $props();
</script>

<span class={["print", { gold: badge === "solved", ticked }]}>
  <Thumbnail {picture} {veiled} />
  {#if ticked !== undefined}
    <span class="badge tick"></span>
  {:else if badge}
    <span class={["badge", badge]}></span>
  {/if}
</span>

<style>
  .print {
    position: relative;
    display: block;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: var(--radius);
    transition: transform 0.12s var(--ease);
  }

  .gold {
    border: 3px solid #ffc93c;
  }

  :global(button:active) .print,
  .ticked {
    transform: scale(0.92);
  }

  .badge {
    position: absolute;
    bottom: 6px;
    inset-inline-end: 6px;
    width: 28px;
    height: 28px;
    border-radius: 50%;
    background: center no-repeat;
  }

  .solved {
    background-color: #ffc93c;
    background-image: url('data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 28 28"><path d="m14 5 2.7 5.7 6.1.8-4.5 4.3 1.2 6.1-5.5-3-5.5 3 1.2-6.1-4.5-4.3 6.1-.8z" fill="%23211c18"/></svg>');
  }

  .unsolved {
    background-color: rgb(255 255 255 / 92%);
    background-image: url('data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 28 28"><path d="M11 8v12l10-6z" fill="%23c23a1d"/></svg>');
  }

  .tick {
    border: 2px solid #fff;
    background-color: rgb(15 10 5 / 35%);
  }

  .ticked .tick {
    background-color: #c23a1d;
    background-image: url('data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="m6 12 4 4 8-8" fill="none" stroke="%23fff" stroke-width="3"/></svg>');
  }
</style>
