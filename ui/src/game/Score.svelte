<script lang="ts">
  import { clock, t } from "../text/index.svelte";
  import type { Session } from "./session.svelte";

  /** `brief` puts each value beside its name where the screen is short. */
  let { session, brief = false }: { session: Session; brief?: boolean } = $props();
  let now = $state(0);
  const running = $derived(session.standing.clockRunning);
  const won = $derived(session.standing.status === "won");

  $effect(() => {
    if (!running) return;
    const timer = setInterval(() => (now = performance.now()), 200);
    return () => clearInterval(timer);
  });
</script>

<dl class={{ brief }}>
  <div>
    <dt class="note">{t().game.moves}</dt>
    <dd data-score="moves">{session.game.standing.moves}</dd>
  </div>
  <div>
    <dt class="note">{t().game.time}</dt>
    <dd data-score="time">{clock(session.elapsedMs(now), won)}</dd>
  </div>
  {#if session.hasPar}
    <div>
      <dt class="note">{t().game.par}</dt>
      <dd data-score="par">{session.par ?? "…"}</dd>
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
    font-size: var(--huge);
    font-weight: 700;
    line-height: 1.15;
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
