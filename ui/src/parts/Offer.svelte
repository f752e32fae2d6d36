<!-- A suggestion that the player can take or turn down. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Component } from "svelte";

  interface Props {
    icon: Component;
    text: string;
    decline: string;
    onaccept: () => void;
    ondecline: () => void;
  }

  let { icon: Icon, text, decline, onaccept, ondecline }: Props = $props();
</script>

<div class="card">
  <button class="button plain grow" onclick={onaccept}>
    <Icon color="var(--accent)" /><span class="grow">{text}</span>
  </button>
  <button class="round" aria-label={decline} onclick={ondecline}><X size={20} /></button>
</div>

<style>
  .card {
    display: flex;
    align-items: center;
    padding-block: 4px;
    padding-inline: 6px 4px;
  }

  .button {
    gap: 12px;
    text-align: start;
  }
</style>
