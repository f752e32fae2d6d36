<!-- A viewfinder with a shutter. The page never leaves the screen for it, so the system has no cause to end it. -->
<script lang="ts">
  import SwitchCamera from "@lucide/svelte/icons/switch-camera";
  import X from "@lucide/svelte/icons/x";
  import { device } from "../backend";
  import Sheet from "../parts/Sheet.svelte";
  import SystemSettingsButton from "../parts/SystemSettingsButton.svelte";
  import { platform } from "../state/platform.svelte";
  import { t } from "../text/index.svelte";
  import { Lens } from "./lens.svelte";
  import { stillOf } from "./still";

  let { onphoto, onclose }: { onphoto: (photo: Promise<Blob>) => void; onclose: () => void } = $props();
  const lens = new Lens();
  let video: HTMLVideoElement;
  let cameraApp: HTMLInputElement | undefined = $state();
  let isSwitched = $state(false);
  let isHidden = $state(document.hidden);
  let windowHeight = $state(innerHeight);

  const words = $derived(t().camera);
  const problem = $derived(lens.state === "opening" || lens.state === "showing" ? null : lens.state);
  const needsSettings = $derived(problem === "refused" && platform.canOpenSettings);
  /** A chat app's browser may give no page its camera. A desktop's ignores `capture`. */
  const hasCameraApp = !device.isInstalled() && navigator.maxTouchPoints > 0;

  // It is off in the background, and tried again on the way back, which may be from Settings.
  $effect(() => (isHidden ? undefined : lens.open(video, isSwitched ? "user" : "environment")));

  function takeFromApp(): void {
    const photo = cameraApp?.files?.[0];
    if (photo) onphoto(Promise.resolve(photo));
  }
</script>

<svelte:window bind:innerHeight={windowHeight} />
<svelte:document onvisibilitychange={() => (isHidden = document.hidden)} />

<Sheet title={words.take} bare={!problem} {onclose}>
  <div class="camera" hidden={problem !== null} style:--window="{windowHeight}px">
    <video
      bind:this={video}
      class={{ mirrored: lens.facesPlayer }}
      autoplay
      muted
      playsinline
      aria-hidden="true"
    ></video>
    <div class="controls">
      <button class="round" aria-label={t().cancel} onclick={onclose}><X /></button>
      <button
        class="round shutter"
        aria-label={words.shutter}
        disabled={lens.state !== "showing"}
        onclick={() => onphoto(stillOf(video))}
      ></button>
      {#if lens.canSwitch}
        <button class="round" aria-label={words.switch} onclick={() => (isSwitched = !isSwitched)}>
          <SwitchCamera />
        </button>
      {/if}
    </div>
  </div>
  {#if problem}
    <p class="problem" role="alert">{needsSettings ? words.refusedOnPhone : words[problem]}</p>
    {#if needsSettings}<SystemSettingsButton />{/if}
    {#if hasCameraApp && problem !== "absent"}
      <button class="button primary" onclick={() => cameraApp?.click()}>{words.useApp}</button>
    {/if}
    <button class="button plain" onclick={onclose}>{t().close}</button>
  {/if}
  {#if hasCameraApp}
    <input
      bind:this={cameraApp}
      type="file"
      accept="image/*"
      capture="environment"
      hidden
      onchange={takeFromApp}
    />
  {/if}
</Sheet>

<style>
  .camera:not([hidden]) {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    /* All that the sheet's margin and frame leave. */
    width: calc(100vw - var(--left) - var(--right) - 28px);
    height: calc(var(--window) - var(--top) - var(--bottom) - 28px);
    overflow: hidden;
    border-radius: 10px;
    background: #000;
    color: #fff;
  }

  video {
    width: 100%;
    height: 100%;
  }

  .mirrored {
    transform: scaleX(-1);
  }

  .controls {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    place-items: center;
    padding: 16px;
  }

  .shutter {
    width: 72px;
    height: 72px;
    border: 4px solid;
    background: currentColor;
    box-shadow: inset 0 0 0 4px #000;
  }

  @media (orientation: landscape) {
    .camera:not([hidden]) {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    }

    .controls {
      grid-template: 1fr auto 1fr / auto;
    }
  }
</style>
