<!-- A part of home that shows the first few of something. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    /** The way to the rest, if there are more. */
    more: { text: string; onclick: () => void } | null;
    children: Snippet;
  }

  let { title, more, children }: Props = $props();
</script>

<section class="stack">
  <div>
    <h2>{title}</h2>
    {#if more}<button class="button plain" onclick={more.onclick}>{more.text}</button>{/if}
  </div>
  {@render children()}
</section>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }

  button {
    margin: -10px;
    color: var(--accent);
  }
</style>
