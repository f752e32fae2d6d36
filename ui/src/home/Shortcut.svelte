<!-- A card on home that starts a puzzle. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Stars from "../parts/Stars.svelte";

  interface Props {
    /** The day of the month, or the step. */
    number: number;
    title: string;
    detail: string;
    stars?: number | null;
    onclick: () => void;
  }

  let { number, title, detail, stars, onclick }: Props = $props();
</script>

<button class="card" {onclick}>
  <span class="leaf" aria-hidden="true">{number}</span>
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

  .leaf {
    display: grid;
    flex: none;
    place-content: center;
    width: 48px;
    height: 48px;
    border-top: 10px solid var(--accent);
    border-radius: 10px;
    background: var(--accent-wash);
    font-size: 20px;
    font-weight: 700;
  }

  strong {
    display: block;
  }
</style>
