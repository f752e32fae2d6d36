<!-- A GIF that can be stopped. A page cannot pause one, so a canvas shows its first frame in its place. -->
<script lang="ts">
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import { isMotionReduced } from "../board/growth";
  import { t } from "../text/index.svelte";
  import CardPicture from "./CardPicture.svelte";

  let { src, alt, hasMenu }: { src: string; alt: string; hasMenu: boolean } = $props();
  let isPlaying = $state(!isMotionReduced());

  function drawStill(canvas: HTMLCanvasElement): void {
    const film = new Image();
    film.onload = () => {
      Object.assign(canvas, { width: film.width, height: film.height });
      canvas.getContext("2d")!.drawImage(film, 0, 0);
    };
    film.src = src;
  }
</script>

{#snippet still()}<canvas width="0" height="0" {@attach drawStill}></canvas>{/snippet}

<CardPicture {src} {alt} {hasMenu} still={isPlaying ? undefined : still} />
<button
  class="round"
  aria-label={t().challenge.playFilm}
  aria-pressed={isPlaying}
  onclick={() => (isPlaying = !isPlaying)}
>
  {#if isPlaying}<Pause size={20} />{:else}<Play size={20} />{/if}
</button>

<style>
  .round {
    position: absolute;
    inset-inline-end: 8px;
    bottom: 14px;
    background: var(--paper);
    box-shadow: var(--shadow);
  }
</style>
