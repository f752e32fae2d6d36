<script lang="ts">
  import { clock, t } from "../text/index.svelte";
  import type { Session } from "./session.svelte";

  let { session }: { session: Session } = $props();
  let now = $state(0);
  const running = $derived(session.standing.clockRunning);

  $effect(() => {
    if (!running) return;
    const timer = setInterval(() => (now = performance.now()), 200);
    return () => clearInterval(timer);
  });
</script>

<dl>
  <div>
    <dt class="note">{t().game.moves}</dt>
    <dd data-score="moves">{session.game.standing.moves}</dd>
  </div>
  <div>
    <dt class="note">{t().game.time}</dt>
    <dd data-score="time">{clock(session.elapsedMs(now))}</dd>
  </div>
  {#if !session.game.race}
    <div>
      <dt class="note">{t().game.par}</dt>
      <dd data-score="par">{session.par ?? "…"}</dd>
    </div>
  {/if}
</dl>

<style>
  dl {
    display: flex;
    text-align: center;
  }

  div {
    flex: 1;
  }

  dd {
    font-size: var(--huge);
    font-weight: 700;
    line-height: 1.15;
  }

  @media (min-height: 700px) {
    dl {
      padding-top: 2.5vh;
    }
  }
</style>
