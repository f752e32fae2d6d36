<script lang="ts">
  import Star from "@lucide/svelte/icons/star";
  import { t } from "../text/index.svelte";

  /** `size` is in pixels. With `arriving`, the stars that were earned come in one by one. */
  let { stars, size = 16, arriving = false }: { stars: number; size?: number; arriving?: boolean } = $props();
</script>

<span class={["stars", { arriving }]} role="img" aria-label={t().stars(stars)}>
  {#each [1, 2, 3] as star (star)}
    <span class={{ earned: star <= stars }} style:animation-delay="{0.15 + star * 0.2}s">
      <Star {size} fill="currentColor" strokeWidth={1.5} />
    </span>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
  }

  .stars {
    gap: 1px;
    color: var(--line);
    vertical-align: middle;
  }

  .stars > :not(.earned) :global(svg) {
    stroke: none;
  }

  .earned {
    color: var(--gold);
  }

  .arriving .earned {
    animation: arrive 0.45s cubic-bezier(0.3, 1.6, 0.5, 1) backwards;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      transform: scale(0.2) rotate(-40deg);
    }
  }
</style>
