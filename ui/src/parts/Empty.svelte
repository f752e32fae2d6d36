<!-- What a list shows before it has anything in it. -->
<script lang="ts">
  import type { Component } from "svelte";

  let { icon: Icon, text }: { icon: Component; text: string } = $props();
</script>

<p><Icon size={56} strokeWidth={1.25} />{text}</p>

<style>
  p {
    display: grid;
    justify-items: center;
    gap: 16px;
    padding: 20vh 32px 0;
    color: var(--muted);
    text-align: center;
  }
</style>
