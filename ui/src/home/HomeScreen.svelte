<script lang="ts">
  import Settings from "@lucide/svelte/icons/settings";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Users from "@lucide/svelte/icons/users";
  import { onMount, tick } from "svelte";
  import { messages } from "../app/messages.svelte";
  import { navigation } from "../app/navigation.svelte";
  import { settings } from "../app/settings.svelte";
  import { backend, type Home, type Snapshot } from "../backend";
  import Page from "../parts/Page.svelte";
  import { boardSize, CENTRE } from "../setup/crop";
  import { t } from "../text/index.svelte";
  import Hero from "./Hero.svelte";
  import PickButton from "./PickButton.svelte";
  import Pictures from "./Pictures.svelte";
  import UnfinishedGames from "./UnfinishedGames.svelte";

  let home: Home | undefined = $state.raw();
  let opening = false;

  const DAY_MS = 86_400_000;
  const words = $derived(t().home);
  const latest = $derived(home?.unfinished[0]);
  const featured = $derived(home?.builtIn[Math.floor(Date.now() / DAY_MS) % home.builtIn.length]);
  const size = $derived(latest?.size ?? boardSize(settings.current.side, "square"));

  async function load(): Promise<void> {
    await tick();
    await navigation.finishing;
    home = await backend.home().catch(messages.report);
  }

  /** A double tap must not start two games. */
  async function play(open: () => Promise<Snapshot>): Promise<void> {
    if (opening) return;
    opening = true;
    await navigation.play(open());
    opening = false;
  }

  const resume = (game: number): void => void play(() => backend.openGame(game));

  onMount(() => void load());
</script>

<Page title="Photoslide" wide>
  {#snippet actions()}
    <button class="round" aria-label={t().records.title} onclick={() => navigation.go({ name: "records" })}>
      <Trophy size={22} />
    </button>
    <button class="round" aria-label={t().settings.title} onclick={() => navigation.go({ name: "settings" })}>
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
            detail="{label} · {t().moveCount(latest.moves)}"
            onclick={() => resume(latest.id)}
          />
        {:else if featured}
          <Hero
            picture={featured}
            title={words.play}
            detail="{words.builtIn(featured)} · {label}"
            onclick={() =>
              play(() => backend.startGame({ source: { picture: featured }, crop: CENTRE, size }))}
          />
        {/if}
      </div>
      <div class="lists stack">
        {#if latest}<UnfinishedGames games={home.unfinished} onopen={resume} ondeleted={load} />{/if}
        <section class="stack">
          <h2>{words.pictures}</h2>
          <Pictures {home} />
        </section>
      </div>
    </div>
  {/if}
  {#snippet footer()}
    <button class="button" onclick={() => navigation.go({ name: "join", link: "" })}>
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
    gap: 24px;
  }

  .hero {
    display: grid;
    min-height: clamp(170px, 44vh, 560px);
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
      min-height: min(100vh - var(--top) - var(--bottom) - 10rem, 36rem);
    }
  }
</style>
