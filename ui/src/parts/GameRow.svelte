<!-- A game in a list: a button with its picture, and `children` beside that. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import Thumbnail from "./Thumbnail.svelte";

  interface Props extends Pick<ComponentProps<typeof Thumbnail>, "picture" | "veiled"> {
    onclick: () => void;
    children: Snippet;
  }

  let { picture, veiled, onclick, children }: Props = $props();
</script>

<button class="game grow" {onclick}>
  <span class="picture"><Thumbnail {picture} {veiled} /></span>
  {@render children()}
</button>

<style>
  .game {
    position: relative;
    display: flex;
    align-items: center;
    gap: 12px;
    text-align: start;
  }

  .picture {
    position: relative;
    flex: none;
    width: 56px;
    height: 56px;
    overflow: hidden;
    border-radius: 10px;
  }
</style>
