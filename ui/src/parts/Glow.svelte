<!-- The picture's colours, washed over the screen. A tiny canvas, stretched, costs nothing per frame,
     whereas a CSS blur is redrawn under every moving tile. -->
<script lang="ts">
  let { src }: { src: string } = $props();
  let canvas: HTMLCanvasElement;
  let drawn = $state(false);

  const SIDES = [192, 48, 12, 4, 8, 16, 32];

  function resized(source: CanvasImageSource, side: number): HTMLCanvasElement {
    const target = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const context = target.getContext("2d");
    if (context) context.imageSmoothingQuality = "high";
    context?.drawImage(source, 0, 0, side, side);
    return target;
  }

  $effect(() => {
    const image = Object.assign(new Image(), { src });
    image.onload = () => {
      canvas.getContext("2d")?.drawImage(SIDES.reduce<CanvasImageSource>(resized, image), 0, 0, 64, 64);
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
    opacity: 0.17;
  }
</style>
