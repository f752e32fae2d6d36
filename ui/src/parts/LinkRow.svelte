<!-- A row of a card that leads somewhere or does something. -->
<script lang="ts">
  import type { Component } from "svelte";

  let {
    icon: Icon,
    text,
    note,
    onclick,
  }: { icon: Component; text: string; note?: string; onclick: () => void } = $props();
</script>

<button {onclick}>
  <Icon size={20} color="var(--muted)" />
  <span class="grow">{text} <span class="note" aria-live="polite">{note}</span></span>
</button>

<style>
  button {
    width: 100%;
    text-align: start;
  }

  .note {
    display: block;
  }
</style>
