<!-- The picture's colours, washed over the screen. A tiny canvas, stretched, costs nothing per frame,
     whereas a CSS blur is redrawn under every moving tile. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";

  let { src }: { src: string } = $props();
  let canvas: HTMLCanvasElement;
  let drawn = $state(false);

  const dark = new MediaQuery("(prefers-color-scheme: dark)");
  /** Shrinking and growing by steps is a blur that every canvas can do. */
  const SIDES = [192, 48, 12, 4, 8, 16, 32];

  function resized(source: CanvasImageSource, side: number): HTMLCanvasElement {
    const target = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const context = target.getContext("2d");
    if (context) context.imageSmoothingQuality = "high";
    context?.drawImage(source, 0, 0, side, side);
    return target;
  }

  $effect(() => {
    const brightness = dark.current ? "#1c1c1c" : "#e4e4e4";
    const image = Object.assign(new Image(), { src });
    image.onload = () => {
      const context = canvas.getContext("2d");
      if (!context) return;
      // Only the hues are taken, so that text keeps its contrast on any picture.
      Object.assign(context, { globalCompositeOperation: "source-over", fillStyle: brightness });
      context.fillRect(0, 0, 64, 64);
      context.globalCompositeOperation = "color";
      context.drawImage(SIDES.reduce<CanvasImageSource>(resized, image), 0, 0, 64, 64);
      drawn = true;
    };
    return () => (image.onload = null);
  });
</script>

<canvas width="64" height="64" aria-hidden="true" class={{ drawn }} bind:this={canvas}></canvas>

<style>
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    opacity: 0;
    transition: opacity 0.4s;
  }

  .drawn {
    opacity: 0.5;
  }
</style>
