<!-- Mounted while a photo is awaited, and shown once there is a wait to notice. `oncancel` is given by whoever
     opened the gallery. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { call, pictureUrl, type Opening } from "../backend";
  import Meter from "../parts/Meter.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { messages } from "../state/messages.svelte";
  import { t } from "../text/index.svelte";

  let { oncancel }: { oncancel?: () => void } = $props();
  let opening: Opening | null = $state.raw(null);
  let isShown = $state(false);
  let isWanted = true;

  const POLL_MS = 100;
  /** The page has the focus again once the gallery closes, which may be long before the file is handed over. */
  const POLLS_IN_FOCUS = 5;

  async function poll(): Promise<void> {
    const answer = await call("photo_opening").catch(() => null);
    // Once shown, the sheet stays until the next screen, so that home does not flash between them.
    if (!answer || !isWanted) return;
    opening = answer;
    isShown = true;
  }

  onMount(() => {
    let pollsInFocus = 0;
    const timer = setInterval(() => {
      pollsInFocus = document.hasFocus() && !document.hidden ? pollsInFocus + 1 : 0;
      if (oncancel && isWanted && pollsInFocus >= POLLS_IN_FOCUS) isShown = true;
      poll().catch(messages.report);
    }, POLL_MS);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  });

  function cancel(): void {
    isWanted = false;
    isShown = false;
    call("cancel_photo").catch(messages.report);
    oncancel?.();
  }
</script>

{#if isShown}
  <Sheet title={t().home.opening} onclose={cancel}>
    {#if opening?.hasThumbnail}<img src={pictureUrl(`opening-${opening.id}`)} alt="" />{/if}
    <div><Meter fraction={opening?.progress ?? 0} label={t().home.opening} /></div>
    <button class="button" onclick={cancel}>{t().cancel}</button>
  </Sheet>
{/if}

<style>
  img {
    max-width: 100%;
    height: 36vh;
    margin-inline: auto;
    border-radius: var(--radius);
    object-fit: cover;
  }

  div {
    padding: 12px 0;
  }
</style>
