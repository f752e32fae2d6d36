<script lang="ts">
  import { untrack } from "svelte";
  import { clock, t } from "../text/index.svelte";
  import type { Session } from "./session.svelte";

  /** `brief` puts each value beside its name where the screen is short. */
  let { session, brief = false }: { session: Session; brief?: boolean } = $props();
  let now = $state(0);
  const running = $derived(session.standing.clockRunning);
  const won = $derived(session.standing.status === "won");

  $effect(() => {
    if (!running) return;
    void now;
    const toNextSecond = 1000 - (untrack(() => session.elapsedMs(performance.now())) % 1000);
    const timer = setTimeout(() => (now = performance.now()), Math.ceil(toNextSecond));
    return () => clearTimeout(timer);
  });
</script>

<!-- The digits lie over unseen zeros, so that the screen is laid out afresh only when there are more of them. -->
{#snippet figure(name: string, text: string)}
  <dd translate="no" data-score={name} data-zeros={text.replace(/\d/g, "0")}><span>{text}</span></dd>
{/snippet}

<svelte:window ononline={session.retryPar} />

<dl class={{ brief }}>
  <div>
    <dt class="note">{t().game.moves}</dt>
    {@render figure("moves", String(session.game.standing.moves))}
  </div>
  <div>
    <dt class="note">{t().game.time}</dt>
    {@render figure("time", clock(session.elapsedMs(now), won))}
  </div>
  {#if session.hasPar}
    <div>
      <dt class="note">{t().game.par}</dt>
      {#if session.parDelay}
        <dd data-score="par"><small>{t().game.parDelays[session.parDelay]}</small></dd>
      {:else}
        {@render figure("par", String(session.par ?? "…"))}
      {/if}
    </div>
  {/if}
</dl>

<style>
  /* Long values take a second line rather than run together. */
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    text-align: center;
    white-space: nowrap;
  }

  div {
    flex: 1 1 0;
  }

  dd {
    position: relative;
    font-size: var(--huge);
    font-weight: 700;
    line-height: 1.15;
  }

  dd::before {
    content: attr(data-zeros);
    visibility: hidden;
  }

  span {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    contain: size layout;
  }

  /* It must not make its line taller than a figure does. */
  small {
    font-size: 0.9rem;
    font-weight: 400;
    line-height: 1;
  }

  .brief dd {
    font-size: var(--large);
  }

  @media (max-height: 699px) {
    .brief {
      justify-content: center;
    }

    .brief div {
      display: flex;
      flex: none;
      align-items: baseline;
      gap: 5px;
    }

    .brief dd {
      font-size: 1.1em;
    }
  }

  @media (max-width: 359px), (max-height: 399px) {
    dd {
      font-size: var(--large);
    }
  }
</style>
