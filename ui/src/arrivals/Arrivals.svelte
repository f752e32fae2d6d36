<!-- Shows what reaches the app from outside, once the player is free to look. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { call, device } from "../backend";
  import { players } from "../players/players.svelte";
  import { live } from "../state/live.svelte";
  import { messages } from "../state/messages.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { platform } from "../state/platform.svelte";
  import { t } from "../text/index.svelte";
  import { arrivals } from "./arrivals.svelte";
  import { summaries, wasOnlyCards } from "./batch.svelte";
  import Decoding from "./Decoding.svelte";
  import { grant, receiveFiles } from "./wishes";

  arrivals.follow();

  const isLinkInUse = $derived(!live.current || arrivals.hasLink || navigation.screen?.name === "join");
  $effect(() => {
    if (!isLinkInUse) device.holdLink(null);
  });

  const wish = $derived(live.current?.wish?.id);
  $effect(() => {
    const id = wish;
    const asked = untrack(() => live.current?.wish);
    if (asked) grant(asked, () => live.current?.wish?.id === id).catch(messages.report);
  });

  const adding = $derived(live.current?.adding);
  const needsNoSummary = $derived(adding && wasOnlyCards(adding));
  $effect(() => {
    if (needsNoSummary) call("forget_adding").catch(messages.report);
  });

  /** Text that is pasted or dropped is left to the field that takes it. */
  function receive(event: Event, data: DataTransfer | null): void {
    const files = [...(data?.files ?? [])];
    if (files.length === 0 || !platform.takesFiles) return;
    event.preventDefault();
    if (!players.isChild) receiveFiles(files).catch(messages.report);
  }

  /** Without this a browser would leave the game and show the file. */
  function allowDrop(event: DragEvent): void {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  }
</script>

<svelte:window
  onpaste={(event: ClipboardEvent) => receive(event, event.clipboardData)}
  ondragover={allowDrop}
  ondrop={(event: DragEvent) => receive(event, event.dataTransfer)}
/>

{#if arrivals.taking.now}<Decoding />{/if}
{#if adding && !adding.isOver && summaries.shown === 0 && !players.isChild}
  <div class="adding" role="status">
    {t().adding.title} <span aria-hidden="true">· {t().adding.progress(adding.done, adding.total)}</span>
  </div>
{/if}

<style>
  .adding {
    position: fixed;
    z-index: 5;
    top: env(safe-area-inset-top);
    left: 50%;
    padding: 0 10px 2px;
    border-radius: 0 0 8px 8px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 12px;
    white-space: nowrap;
    transform: translateX(-50%);
    pointer-events: none;
  }
</style>
