<script lang="ts">
  import Settings from "@lucide/svelte/icons/settings";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Users from "@lucide/svelte/icons/users";
  import Pictures from "../album/Pictures.svelte";
  import { setName } from "../album/words";
  import Adding from "../arrivals/Adding.svelte";
  import PickButton from "../arrivals/PickButton.svelte";
  import { call, type GameId, type PictureId, type SetId, type Snapshot } from "../backend";
  import SafetyOffer from "../backup/SafetyOffer.svelte";
  import Page from "../parts/Page.svelte";
  import PlayerBar from "../players/PlayerBar.svelte";
  import { players } from "../players/players.svelte";
  import { Busy } from "../state/busy.svelte";
  import { loaded } from "../state/loaded.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import DailyCard from "./DailyCard.svelte";
  import Hero from "./Hero.svelte";
  import Section from "./Section.svelte";
  import Shortcut from "./Shortcut.svelte";
  import UnfinishedGames from "./UnfinishedGames.svelte";
  import { progressInWords } from "./words";

  const PICTURES_SHOWN = 6;

  const answer = loaded(() => call("home"));
  const starting = new Busy();

  const words = $derived(t().home);
  const home = $derived(answer.current);
  const inHand = $derived(home?.inHand);
  /** What was played last has the large picture: the set in hand, or a game that was left half way. */
  const latest = $derived(home?.isInMidGame && !inHand?.isLatest ? home.unfinished[0] : undefined);

  function start(open: () => Promise<Snapshot>): void {
    void starting.with(() => navigation.play(open(), "open"));
  }

  const resume = (game: GameId): void => start(() => call("read_game", { game }));
  const goOn = (): void => start(() => call("start_step", { step: null }));
  const playSet = (set: SetId): void =>
    start(() => call("play_set", { set, picture: null, difficulty: null }));

  function view(picture: PictureId): void {
    void navigation.after(call("set_with", { picture }), (set) => {
      if (set !== null) navigation.open({ name: "viewer", set, picture });
    });
  }

  let heroHeight = $state(0);
</script>

<Page title="Photoslide" wide>
  {#snippet actions()}
    <button
      class="round"
      aria-label={t().progress.title}
      onclick={() => navigation.open({ name: "progress" })}
    >
      <Trophy size={22} />
    </button>
    <button
      class="round"
      aria-label={t().settings.title}
      onclick={() => navigation.open({ name: "settings" })}
    >
      <Settings size={22} />
    </button>
  {/snippet}
  {#if home}
    {const { step, picture, game: begun } = $derived(home.next)}
    {const stepLabel = $derived(
      `${t().journey.step(step.number)} · ${t().size(step.size.columns, step.size.rows)}`,
    )}
    {const others = $derived(
      home.unfinished.filter(({ id }) => ![latest?.id, begun, inHand?.game].includes(id)),
    )}
    <Adding />
    <div class="columns">
      {#if players.others.length > 0}<div class="players"><PlayerBar offered={players.all} /></div>{/if}
      <div class="hero" style:--height="{heroHeight}px" bind:clientHeight={heroHeight}>
        {#if inHand?.isLatest}
          <Hero
            picture={inHand.picture}
            title={words.continue}
            detail="{setName(inHand.set)} · {t().album.place(inHand.number, inHand.set.total)}"
            onclick={() => playSet(inHand.set.id)}
          />
        {:else if latest}
          <Hero
            picture={latest.picture}
            title={words.continue}
            detail="{t().size(latest.size.columns, latest.size.rows)} · {progressInWords(latest)}"
            veiled={latest.veiled}
            onclick={() => resume(latest.id)}
          />
        {:else}
          <Hero
            {picture}
            title={words.play}
            detail={stepLabel}
            veiled={step.feat === "hidden"}
            onclick={goOn}
          />
        {/if}
      </div>
      <div class="lists">
        <div class="stack">
          <SafetyOffer />
          {#if inHand?.isLatest || (latest && latest.id !== begun)}
            <Shortcut
              sign={step.number}
              title={t().progress.parts.journey}
              detail={stepLabel}
              onclick={goOn}
            />
          {/if}
          {#if inHand && !inHand.isLatest}
            <Shortcut
              sign={inHand.picture}
              title={setName(inHand.set)}
              detail={t().album.place(inHand.number, inHand.set.total)}
              onclick={() => playSet(inHand.set.id)}
            />
          {/if}
          <DailyCard onopen={(date: string) => start(() => call("start_daily", { date }))} />
        </div>
        {#if others.length > 0}<UnfinishedGames games={others} onopen={resume} />{/if}
        <Section
          title={words.pictures}
          more={{ text: t().album.title, onclick: () => navigation.open({ name: "album" }) }}
        >
          <Pictures album={home.album} most={PICTURES_SHOWN} onsolved={view} />
        </Section>
      </div>
    </div>
  {/if}
  {#snippet footer()}
    <button class="button" onclick={() => navigation.open({ name: "together" })}>
      <Users size={20} />{t().together.title}
    </button>
    <PickButton />
  {/snippet}
</Page>

<style>
  .columns,
  .lists {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
  }

  .lists {
    gap: 24px;
  }

  .hero {
    position: relative;
    display: grid;
    min-height: clamp(170px, 38vh, 560px);
  }

  @media (min-aspect-ratio: 6/5) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-template-rows: auto 1fr;
      align-items: start;
      gap: 0 var(--gutter);
    }

    .players {
      padding-bottom: 16px;
    }

    .hero {
      position: sticky;
      grid-area: 1 / 1 / 3;
      /* One that is taller than the view scrolls to its end before it sticks. */
      top: min(8px, var(--in-view) - var(--height));
      min-height: min(var(--in-view) - 24px, 36rem);
    }
  }
</style>
