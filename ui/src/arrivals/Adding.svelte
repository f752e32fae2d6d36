<!-- How far the photos have got on their way into the album, and then which of them could not be added. -->
<script lang="ts">
  import { call, device } from "../backend";
  import Meter from "../parts/Meter.svelte";
  import { explain } from "../state/explain";
  import { live } from "../state/live.svelte";
  import { messages } from "../state/messages.svelte";
  import { t } from "../text/index.svelte";

  const words = $derived(t().adding);
  const adding = $derived(live.current?.adding);
  const hasAdded = $derived((adding?.done ?? 0) > 0);

  $effect(() => {
    if (hasAdded) void device.protectSaves();
  });
</script>

{#if adding}
  {const { done, total, failed, stopped } = $derived(adding)}
  {const isRunning = $derived(done < total)}
  <section class="card stack" aria-label={words.title}>
    <div class="line">
      <strong class="grow" role="status">
        {isRunning ? words.title : words.added(done - failed.length)}
      </strong>
      {#if isRunning}<span class="note">{words.progress(done, total)}</span>{/if}
      <button class="button plain" onclick={() => call("stop_adding").catch(messages.report)}>
        {isRunning ? t().cancel : t().close}
      </button>
    </div>
    {#if isRunning}<Meter fraction={done / total} label={words.title} />{/if}
    {#if stopped}<p class="problem" role="alert">{explain(stopped)}</p>{/if}
    {#if failed.length > 0}
      <ul class="stack note">
        {#each failed as { name, number, fault } (number)}
          <li><bdi>{name || words.file(number)}</bdi>: {explain(fault)}</li>
        {/each}
      </ul>
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 8px;
    padding: 4px 16px 14px;
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
  }

  button {
    flex: none;
    margin-inline-end: -12px;
    color: var(--accent);
  }

  ul {
    gap: 6px;
  }

  bdi {
    color: var(--ink);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
