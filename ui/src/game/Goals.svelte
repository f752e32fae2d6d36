<!-- The moves to stay within, on one scale: par, three stars and two. Each fades once it is out of reach. -->
<script lang="ts">
  import { t } from "../text/index.svelte";
  import type { Session } from "./session.svelte";

  let { session }: { session: Session } = $props();

  const words = $derived(t().game);
  const { starLimits, standing } = $derived(session.game);
  const { par, parDelay } = $derived(session);
</script>

{#snippet stars(count: number, limit: number, isLost: boolean)}
  <li class={{ lost: isLost || standing.moves > limit }}>
    <span class="stars" aria-hidden="true">{"★".repeat(count)}</span>
    <span class="spoken">{words.starsWithin(count)}</span>
    <b translate="no">{limit}</b>
  </li>
{/snippet}

<svelte:window ononline={session.retryPar} />

<ul class="note" aria-label={words.goals}>
  <li class={{ lost: par !== null && standing.moves > par }}>
    {words.par}
    <b translate={parDelay ? "yes" : "no"} data-score="par">
      {parDelay ? words.parDelays[parDelay] : (par ?? "…")}
    </b>
  </li>
  {#if starLimits}
    {@render stars(3, starLimits.three, session.standing.assisted)}
    {@render stars(2, starLimits.two, false)}
  {/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.9em;
    white-space: nowrap;
  }

  .stars {
    color: var(--gold);
    letter-spacing: -0.08em;
  }

  b {
    color: var(--ink);
  }

  .lost * {
    color: var(--muted);
    font-weight: 400;
  }

  .lost b {
    text-decoration: line-through;
  }
</style>
