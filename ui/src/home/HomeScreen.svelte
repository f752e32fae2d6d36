<script lang="ts">
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import History from "@lucide/svelte/icons/history";
  import Settings from "@lucide/svelte/icons/settings";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Users from "@lucide/svelte/icons/users";
  import { onMount, tick } from "svelte";
  import { Busy } from "../state/busy.svelte";
  import { messages } from "../state/messages.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { settings } from "../state/settings.svelte";
  import { call, type Home, type Snapshot } from "../backend";
  import LessonOffer from "../coach/LessonOffer.svelte";
  import DailyCard from "../daily/DailyCard.svelte";
  import Confirm from "../parts/Confirm.svelte";
  import Page from "../parts/Page.svelte";
  import type { Question } from "../parts/question";
  import { boardSize, CENTRE } from "../board/crop";
  import { fittedSide, MOST_TILES } from "../board/sides";
  import { t } from "../text/index.svelte";
  import Hero from "./Hero.svelte";
  import LinkRow from "../parts/LinkRow.svelte";
  import PickButton from "../arrivals/PickButton.svelte";
  import Pictures from "../album/Pictures.svelte";
  import Section from "./Section.svelte";
  import UnfinishedGames from "./UnfinishedGames.svelte";
  import { progressInWords } from "./words";

  const DAY_MS = 86_400_000;
  const PICTURES_SHOWN = 6;

  let home: Home | undefined = $state.raw();
  let question: Question | null = $state.raw(null);
  const starting = new Busy();

  const words = $derived(t().home);
  const [latest, ...others] = $derived(home?.unfinished.filter((game) => game.begun) ?? []);
  const featured = $derived(home?.builtIn[Math.floor(Date.now() / DAY_MS) % home.builtIn.length]);
  const { side, shape, level } = $derived(settings.current);
  const size = $derived(latest?.size ?? boardSize(fittedSide(side, shape, MOST_TILES), shape));

  async function load(): Promise<void> {
    await tick();
    await navigation.finishing;
    home = (await call("home").catch(messages.report)) ?? home;
  }

  function start(open: () => Promise<Snapshot>): void {
    void starting.with(() => navigation.play(open(), "open"));
  }

  const resume = (game: number): void => start(() => call("open_game", { game }));

  function play(picture: string): void {
    start(() => call("start_game", { setup: { source: { picture }, crop: CENTRE, size, level } }));
  }

  function askToDelete(game: number): void {
    const then = (): Promise<void> =>
      navigation.deleting(call("delete_game", { game })).then(load, messages.report);
    question = { title: words.deleteGameQuestion, detail: words.deleteGameDetail, yes: t().delete, then };
  }

  onMount(() => void load());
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
    <div class="columns">
      <div class="hero">
        {#if latest}
          <Hero
            picture={latest.picture}
            title={words.continue}
            detail="{label} · {progressInWords(latest)}"
            veiled={latest.mode.kind === "challenge"}
            onclick={() => resume(latest.id)}
          />
          <button class="round" aria-label={words.deleteGame} onclick={() => askToDelete(latest.id)}>
            <Trash size={20} />
          </button>
        {:else if featured}
          <Hero
            picture={featured}
            title={words.play}
            detail="{words.builtIn(featured)} · {label}"
            onclick={() => play(featured)}
          />
        {/if}
      </div>
      <div class="lists">
        <div class="stack"><LessonOffer /><DailyCard /></div>
        {#if others.length > 0}<UnfinishedGames games={others} onopen={resume} ondelete={askToDelete} />{/if}
        <Section
          title={words.pictures}
          more={{ text: t().album.title, onclick: () => navigation.open({ name: "album" }) }}
        >
          <Pictures {home} most={PICTURES_SHOWN} />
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
          <LinkRow
            icon={ClipboardPaste}
            text={t().paste.title}
            onclick={() => navigation.open({ name: "paste" })}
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
<Confirm bind:question />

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
