<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-alert";
  import X from "@lucide/svelte/icons/x";
  import { describe, t } from "../text/index.svelte";
  import { messages } from "./messages.svelte";
</script>

{#if messages.current}
  <div class="message" role="alert">
    <CircleAlert />
    <p class="grow">{describe(messages.current)}</p>
    <button class="round" aria-label={t().close} onclick={() => messages.dismiss()}><X /></button>
  </div>
{/if}

<style>
  .message {
    position: fixed;
    z-index: 20;
    inset: calc(var(--top) + 8px) calc(var(--right) + 8px) auto calc(var(--left) + 8px);
    display: flex;
    align-items: center;
    gap: 12px;
    max-width: 32rem;
    margin: 0 auto;
    padding: 10px 4px 10px 16px;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
    box-shadow: var(--shadow);
    animation: appear 0.2s;
  }
</style>
