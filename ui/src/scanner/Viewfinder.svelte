<script lang="ts">
  import { onMount } from "svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { t } from "../text/index.svelte";
  import { scan, type Scan } from "./camera";

  let { ondone }: { ondone: (result: Scan) => void } = $props();
  let video: HTMLVideoElement;
  const cancel = (): void => ondone("cancelled");

  onMount(() => {
    const closing = new AbortController();
    void scan(video, closing.signal).then((result) => {
      if (!closing.signal.aborted) ondone(result);
    });
    return () => closing.abort();
  });
</script>

<Sheet title={t().scanner.aim} onclose={cancel}>
  <video bind:this={video} autoplay muted playsinline aria-hidden="true"></video>
  <button class="button" onclick={cancel}>{t().cancel}</button>
</Sheet>

<style>
  video {
    width: min(100%, 42vh);
    margin: 4px auto;
    aspect-ratio: 1;
    border-radius: var(--radius);
    background: var(--tray);
    object-fit: cover;
  }
</style>
