<!-- Shown while a photo may be decoding. It appears only if one is, and takes long enough to notice. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { messages } from "../app/messages.svelte";
  import { backend } from "../backend";
  import Meter from "../parts/Meter.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { t } from "../text/index.svelte";

  let { oncancel }: { oncancel?: () => void } = $props();
  let progress: number | null = $state(null);
  const POLL_MS = 150;

  onMount(() => {
    const poll = async (): Promise<unknown> => (progress = await backend.photoProgress().catch(() => null));
    const timer = setInterval(() => void poll(), POLL_MS);
    return () => clearInterval(timer);
  });

  function cancel(): void {
    progress = null;
    backend.cancelPhoto().then(oncancel, messages.report);
  }
</script>

{#if progress !== null}
  <Sheet title={t().home.opening} onclose={cancel}>
    <div><Meter fraction={progress} label={t().home.opening} /></div>
    <button class="button" onclick={cancel}>{t().cancel}</button>
  </Sheet>
{/if}

<style>
  div {
    padding: 12px 0;
  }
</style>
