<!-- A card with a score to beat. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { call, pictureUrl, type ArrivalId, type ChallengeView } from "../backend";
  import { difficultyInWords } from "../board/difficulty";
  import Stage from "../parts/Stage.svelte";
  import { Busy } from "../state/busy.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import Named from "../parts/Named.svelte";
  import ReportChallenge from "./ReportChallenge.svelte";
  import { toBeat } from "./words";

  let { arrival, challenge }: { arrival: ArrivalId; challenge: ChallengeView } = $props();
  const starting = new Busy();

  const words = $derived(t().challenge);
  const { size, level, status } = $derived(challenge);
  const facts = $derived(
    [t().size(size.columns, size.rows), level && difficultyInWords(size, level)].filter(Boolean),
  );
  const action = $derived(t().daily.open[status ?? "new"]);

  function start(): void {
    void starting.with(() => navigation.play(call("start_challenge", { arrival }), "go"));
  }
</script>

<Stage title={words.title} onback={navigation.back}>
  {#snippet actions()}<ReportChallenge view={challenge} round />{/snippet}
  <div class="teaser">
    <img src={pictureUrl(`arrival-${arrival}`)} alt={words.teaser} />
    <Trophy size={96} />
  </div>
  {#snippet controls()}
    <div class="about">
      <h2><Named sentence={words.from} name={challenge.from} /></h2>
      <p>{facts.join(" · ")}</p>
      {#if challenge.toBeat}<p><strong>{toBeat(challenge.toBeat)}</strong></p>{/if}
      {#if challenge.note === null}<p class="note">
          {challenge.hasNote ? words.hasNote : words.hasNoNote}
        </p>{/if}
    </div>
    <button class="button primary" disabled={starting.now} onclick={start}>
      <Play size={18} fill="currentColor" />{action}
    </button>
  {/snippet}
</Stage>

<style>
  .teaser {
    position: absolute;
    inset: 4px var(--gutter) 14px;
    z-index: 0;
    display: grid;
    place-content: center;
    overflow: hidden;
    border-radius: 24px;
    background: var(--tray);
    color: #fff;
  }

  /* Only the card's colours. Its code and its words would ask for what has just been done. */
  img {
    position: absolute;
    z-index: -1;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: top;
    filter: blur(24px) brightness(0.8);
    transform: scale(1.3);
  }

  .about {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding-bottom: 4px;
    text-align: center;
  }
</style>
