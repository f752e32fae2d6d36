<!-- A card that leads to a puzzle. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Component } from "svelte";
  import type { PictureId } from "../backend";
  import Stars from "./Stars.svelte";
  import Thumbnail from "./Thumbnail.svelte";

  interface Props {
    /** The day of the month, the step, a set's next picture, or an icon. */
    sign: number | PictureId | Component;
    veiled?: boolean;
    title: string;
    detail?: string;
    stars?: number | null;
    onclick: () => void;
  }

  let { sign, veiled, title, detail, stars, onclick }: Props = $props();
</script>

<button class="card" {onclick}>
  {#if typeof sign === "number"}
    <span class="leaf" aria-hidden="true">{sign}</span>
  {:else if typeof sign === "string"}
    <span class="picture"><Thumbnail picture={sign} {veiled} /></span>
  {:else}
    {const Icon = $derived(sign)}
    <span class="picture icon"><Icon /></span>
  {/if}
  <span class="grow"><strong>{title}</strong> <span class="note">{detail}</span></span>
  {#if stars}<Stars {stars} size={16} />{/if}
  <ChevronRight size={20} color="var(--muted)" />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 12px;
    text-align: start;
  }

  .leaf,
  .picture {
    position: relative;
    flex: none;
    width: 48px;
    height: 48px;
    border-radius: 10px;
  }

  .picture {
    overflow: hidden;
  }

  .icon {
    display: grid;
    place-content: center;
    background: var(--accent-wash);
    color: var(--accent);
  }

  .leaf {
    display: grid;
    place-content: center;
    border-top: 10px solid var(--accent);
    background: var(--accent-wash);
    font-size: 20px;
    font-weight: 700;
  }

  strong {
    display: block;
  }
</style>
