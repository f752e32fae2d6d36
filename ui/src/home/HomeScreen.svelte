<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import History from "@lucide/svelte/icons/history";
  import Settings from "@lucide/svelte/icons/settings";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Users from "@lucide/svelte/icons/users";
  import Pictures from "../album/Pictures.svelte";
  import { setupOn } from "../album/setup";
  import Adding from "../arrivals/Adding.svelte";
  import PickButton from "../arrivals/PickButton.svelte";
  import { call, type GameId, type PictureId, type Snapshot } from "../backend";
  import SafetyOffer from "../backup/SafetyOffer.svelte";
  import { boardSize } from "../board/crop";
  import { fittedSide, MOST_TILES } from "../board/sides";
  import LessonOffer from "../coach/LessonOffer.svelte";
  import DailyCard from "../daily/DailyCard.svelte";
  import LinkRow from "../parts/LinkRow.svelte";
  import Page from "../parts/Page.svelte";
  import { Busy } from "../state/busy.svelte";
  import { deleteGame } from "../state/deleting";
  import { loaded } from "../state/loaded.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import Hero from "./Hero.svelte";
  import Section from "./Section.svelte";
  import UnfinishedGames from "./UnfinishedGames.svelte";
  import { progressInWords } from "./words";

  const PICTURES_SHOWN = 6;

  const answer = loaded(() => call("home"));
  const starting = new Busy();

  const words = $derived(t().home);
  const home = $derived(answer.current);
  const [latest, ...others] = $derived(home?.unfinished ?? []);
  const featured = $derived(latest ? undefined : home?.featured);
  const isFeaturedOwn = $derived(home?.album.some(({ id, own }) => own && id === featured));
  // A photo's own shape comes with its frame, which may take a moment.
  const framing = loaded(async () =>
    featured && isFeaturedOwn ? call("read_framing", { picture: featured }).catch(() => null) : null,
  );
  const shape = $derived(framing.current?.shape ?? settings.current.shape);
  const size = $derived(
    latest?.size ?? boardSize(fittedSide(settings.current.side, shape, MOST_TILES), shape),
  );

  function start(open: () => Promise<Snapshot>): void {
    void starting.with(() => navigation.play(open(), "open"));
  }

  const resume = (game: GameId): void => start(() => call("read_game", { game }));

  function play(picture: PictureId): void {
    start(async () => call("start_game", { setup: await setupOn(picture, settings.current), chosen: false }));
  }
</script>

<Page title="Photoslide" wide>
  {#snippet actions()}
    <button class="round" aria-label={t().records.title} onclick={() => navigation.open({ name: "records" })}>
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
    {const label = $derived(t().size(size.columns, size.rows))}
    <Adding />
    <div class="columns">
      <div class="hero">
        {#if latest}
          <Hero
            picture={latest.picture}
            title={words.continue}
            detail="{label} · {progressInWords(latest)}"
            veiled={latest.veiled}
            onclick={() => resume(latest.id)}
          />
          <!-- Each game has a button of its own, so that a double tap cannot delete the next one too. -->
          {#key latest.id}
            <button class="round" aria-label={words.deleteGame} onclick={() => deleteGame(latest.id)}>
              <Trash size={20} />
            </button>
          {/key}
        {:else if featured}
          <Hero
            picture={featured}
            title={words.play}
            detail={isFeaturedOwn ? label : `${words.builtIn(featured)} · ${label}`}
            onclick={() => play(featured)}
          />
        {/if}
      </div>
      <div class="lists">
        <div class="stack"><SafetyOffer /><LessonOffer /><DailyCard /></div>
        {#if others.length > 0}<UnfinishedGames games={others} onopen={resume} ondelete={deleteGame} />{/if}
        <Section
          title={words.pictures}
          more={{ text: t().album.title, onclick: () => navigation.open({ name: "album" }) }}
        >
          <Pictures album={home.album} most={PICTURES_SHOWN} />
        </Section>
        <div class="card rows">
          <LinkRow
            icon={History}
            text={t().history.title}
            onclick={() => navigation.open({ name: "history" })}
          />
          <LinkRow
            icon={GraduationCap}
            text={t().lesson.title}
            onclick={() => navigation.open({ name: "lesson" })}
          />
        </div>
      </div>
    </div>
  {/if}
  {#snippet footer()}
    <button class="button" onclick={() => navigation.open({ name: "join", link: "" })}>
      <Users size={20} />{words.join}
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

  .hero .round {
    position: absolute;
    top: 6px;
    right: 6px;
    padding: 5px;
    background: rgb(15 10 5 / 55%) content-box;
    color: #fff;
  }

  @media (min-aspect-ratio: 6/5) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
      gap: var(--gutter);
    }

    .hero {
      position: sticky;
      top: 8px;
      min-height: min(var(--in-view) - 24px, 36rem);
    }
  }
</style>
