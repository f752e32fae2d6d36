<script lang="ts">
  import { onMount } from "svelte";
  import { backend, device, type Fault } from "../backend";
  import GameScreen from "../game/GameScreen.svelte";
  import HomeScreen from "../home/HomeScreen.svelte";
  import RecordsScreen from "../home/RecordsScreen.svelte";
  import SettingsScreen from "../home/SettingsScreen.svelte";
  import Page from "../parts/Page.svelte";
  import JoinScreen from "../room/JoinScreen.svelte";
  import RematchScreen from "../room/RematchScreen.svelte";
  import RoomScreen from "../room/RoomScreen.svelte";
  import SetupScreen from "../setup/SetupScreen.svelte";
  import { describe, t, useLanguage } from "../text/index.svelte";
  import { canGoBack, goBack, isSheetOpen } from "./layers.svelte";
  import Message from "./Message.svelte";
  import { app } from "./state.svelte";

  let launchFault: Fault | null = $state.raw(null);
  const takesBack = $derived(canGoBack());
  const language = $derived(app.settings.language);

  function launch(): void {
    app.launch().catch((error: unknown) => (launchFault = backend.asFault(error)));
  }

  onMount(launch);
  $effect.pre(() => useLanguage(language));
  $effect(() => {
    if (app.system === "android") device.handleBack(takesBack ? goBack : null);
  });
</script>

<svelte:window
  onkeydown={(event: KeyboardEvent) => event.key === "Escape" && goBack()}
  onlanguagechange={() => useLanguage(language)}
  oncontextmenu={(event: MouseEvent) => {
    if (!(event.target instanceof Element && event.target.matches("input, textarea"))) event.preventDefault();
  }}
/>

<div class="screen" inert={isSheetOpen()} aria-hidden={isSheetOpen() || undefined}>
  {#key app.screen}
    {const screen = $derived(app.screen)}
    {#if screen === null}
      {#if launchFault}
        <Page title="Photoslide">
          <p class="problem" role="alert">{describe(launchFault)}</p>
          {#snippet footer()}<button class="button primary" onclick={launch}>{t().retry}</button>{/snippet}
        </Page>
      {/if}
    {:else if screen.name === "game"}
      <GameScreen snapshot={screen.snapshot} />
    {:else if screen.name === "setup"}
      <SetupScreen source={screen.source} deletable={screen.deletable} />
    {:else if screen.name === "join"}
      <JoinScreen link={screen.text} />
    {:else if screen.name === "records"}
      <RecordsScreen />
    {:else if screen.name === "settings"}
      <SettingsScreen />
    {:else if screen.name === "rematch"}
      <RematchScreen />
    {:else if screen.name === "room" && app.room}
      <RoomScreen room={app.room} />
    {:else}
      <HomeScreen />
    {/if}
  {/key}
</div>
<Message />

<style>
  .screen {
    position: relative;
    height: 100%;
  }
</style>
