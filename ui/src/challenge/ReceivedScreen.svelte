<!-- A card with a score to beat. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { call, pictureUrl, type ArrivalId, type ChallengeView } from "../backend";
  import { difficultyInWords } from "../board/difficulty";
  import Stage from "../parts/Stage.svelte";
  import { Busy } from "../state/busy.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import CardPicture from "./CardPicture.svelte";
  import Named from "./Named.svelte";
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
  <CardPicture src={pictureUrl(`arrival-${arrival}`)} alt={words.teaser} />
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
  .about {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding-bottom: 4px;
    text-align: center;
  }
</style>
