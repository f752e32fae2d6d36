<script lang="ts">
  import { onMount, type Component } from "svelte";
  import Arrivals from "../arrivals/Arrivals.svelte";
  import { arrivals } from "../arrivals/arrivals.svelte";
  import { asFault, call, device, type Fault } from "../backend";
  import { wakeSound } from "../feedback/sounds";
  import { avoidKeyboard } from "../keyboard/keyboard";
  import Page from "../parts/Page.svelte";
  import { players } from "../players/players.svelte";
  import { explain } from "../state/explain";
  import { canGoBack, goBack, goBackOnEscape, isSheetOpen } from "../state/layers.svelte";
  import { live } from "../state/live.svelte";
  import { messages } from "../state/messages.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { platform } from "../state/platform.svelte";
  import { settings } from "../state/settings.svelte";
  import { reportShownGames } from "../state/shown.svelte";
  import { t, useLanguage } from "../text/index.svelte";
  import { guardAgainstDoubleTaps } from "../parts/doubleTap";
  import { launch } from "./launch";
  import Message from "./Message.svelte";
  import { clickOncePerPress } from "./presses";
  import { componentOf, fetchNearScreens, type Screen } from "./screens";
  import { keepUpWithTranslation } from "./translation";

  let launchFault: Fault | null = $state.raw(null);
  let launchVisit: number | null = $state(null);
  const takesBack = $derived(canGoBack());
  const hasNotices = $derived(live.current?.hasNotices);
  let hasWords = $state(false);
  /** Unknown until the launch has said, so that no other is fetched. */
  const language = $derived(
    navigation.screen || live.current || launchFault ? settings.current.language : null,
  );
  /** A player who goes straight on to a board keeps the line for that. */
  const LINGERING_MS = 1000;
  const HOME: Screen = { name: "home" };
  const screen = $derived.by(() => {
    if (!hasWords) return null;
    return navigation.screen?.name === "room" && !live.room ? HOME : navigation.screen;
  });

  function readySound(): void {
    if (settings.current.sounds) wakeSound();
  }

  /** Does in a quiet moment what would hold up the first tap. */
  function readyNextTap(): void {
    readySound();
    // A failure is told when one of them is opened.
    fetchNearScreens().catch(() => undefined);
  }

  function loadWords(): void {
    if (language === null) return;
    void useLanguage(language)
      .catch(async () => {
        // A browser remembers that a script failed to come for as long as the page lives.
        await (hasWords ? device.reloadIfUpdated() : device.reloadOnce());
        messages.report({ code: "downloadFailed" });
      })
      .finally(() => (hasWords = true));
  }

  /** The player is given a way on, and the console still hears of it. */
  function leaveUncaught(error: unknown): void {
    setTimeout(() => {
      throw error;
    });
  }

  function start(): void {
    launchFault = null;
    launch().then(
      (visit) => (launchVisit = visit),
      (error: unknown) => (launchFault = asFault(error)),
    );
  }

  onMount(start);
  onMount(avoidKeyboard);
  // First, so that it has heard a touch end before a click is made of it.
  onMount(guardAgainstDoubleTaps);
  onMount(clickOncePerPress);
  onMount(keepUpWithTranslation);
  reportShownGames(() => (hasWords ? launchVisit : null));
  $effect(loadWords);
  $effect(() => {
    if (launchVisit === null || screen?.name !== "home") return;
    const timer = setTimeout(readyNextTap, LINGERING_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (hasNotices) call("take_notices").then((notices) => messages.announce(notices), console.warn);
  });
  $effect(() => {
    if (platform.hasBackButton) device.handleBack(takesBack ? goBack : null);
  });
</script>

<svelte:window
  onkeydown={goBackOnEscape}
  onclickcapture={readySound}
  ontouchendcapture={readySound}
  onlanguagechange={loadWords}
  oncontextmenu={(event: MouseEvent) => {
    if (!(event.target instanceof Element && event.target.matches("input, textarea, .has-menu")))
      event.preventDefault();
  }}
/>

<Message />
<div
  class={["screen", { below: messages.current ?? messages.deletion ?? arrivals.delay }]}
  data-screen={screen?.name}
  inert={isSheetOpen()}
  aria-hidden={isSheetOpen() || undefined}
>
  <!-- Each visit is an item of its own, so that a screen keeps its props while it is being taken down. -->
  {#each screen ? [screen] : [] as visit (visit)}
    {#await componentOf(visit, players.isChild) then component}
      {const Shown = $derived(component as Component<object>)}
      <svelte:boundary onerror={leaveUncaught}>
        <Shown {...visit} />
        {#snippet failed()}
          <Page title="Photoslide" onback={visit.name === "home" ? undefined : navigation.back}>
            <p class="problem" role="alert">{t().cannotShow}</p>
            {#snippet footer()}<button class="button primary" onclick={() => location.reload()}>
                {t().retry}
              </button>{/snippet}
          </Page>
        {/snippet}
      </svelte:boundary>
    {:catch}
      <Page title="Photoslide" onback={navigation.back}>
        <p class="problem" role="alert">{explain({ code: "downloadFailed" })}</p>
        <!-- A browser may remember that the fetch failed for as long as the page lives. -->
        {#snippet footer()}<button class="button primary" onclick={() => location.reload()}>
            {t().retry}
          </button>{/snippet}
      </Page>
    {/await}
  {:else}
    {#if launchFault && hasWords}
      <Page title="Photoslide">
        <p class="problem" role="alert">{explain(launchFault)}</p>
        {#snippet footer()}<button class="button primary" onclick={start}>{t().retry}</button>{/snippet}
      </Page>
    {/if}
  {/each}
</div>
{#if hasWords && !launchFault}<Arrivals />{/if}

<style>
  .screen {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
  }

  /* The message has cleared the notch. */
  .below {
    --top: 0px;
  }
</style>
