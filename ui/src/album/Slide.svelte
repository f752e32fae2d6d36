<!-- A solved picture, whole. An unsolved one is a board with one tile lifted, from the corner furthest from any heads. -->
<script lang="ts">
  import type { SetPicture } from "../backend";
  import Thumbnail from "../parts/Thumbnail.svelte";

  let { picture }: { picture: SetPicture } = $props();
  const { id, solved, veiled } = $derived(picture);
  let width = $state(0);
  let height = $state(0);
</script>

<div class="slide" bind:clientWidth={width} bind:clientHeight={height}>
  {#if solved && !veiled}
    <Thumbnail picture={id} whole />
  {:else}
    <div class="board" style:width="{Math.min(width, height) * 0.8}px">
      <div class="rest"><Thumbnail picture={id} {veiled} large /></div>
      <div class="lifted"><div><Thumbnail picture={id} {veiled} large /></div></div>
    </div>
  {/if}
</div>

<style>
  .slide {
    position: absolute;
    inset: 0 6px;
    display: grid;
    place-content: center;
  }

  .board {
    position: relative;
    aspect-ratio: 1;
    border-radius: var(--radius);
    background: var(--recess);
  }

  .rest {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    clip-path: polygon(0 0, 100% 0, 100% 75%, 75% 75%, 75% 100%, 0 100%);
  }

  .lifted {
    position: absolute;
    right: 0;
    bottom: 0;
    width: 25%;
    height: 25%;
    overflow: hidden;
    border-radius: 8px;
    box-shadow:
      0 0 0 2px #fff,
      0 4px 12px rgb(0 0 0 / 40%);
    transform: translate(22%, 22%) rotate(8deg);
  }

  .lifted div {
    position: absolute;
    right: 0;
    bottom: 0;
    width: 400%;
    height: 400%;
  }
</style>
