<!-- Scans a QR code, and says why if it cannot. -->
<script lang="ts">
  import ScanQrCode from "@lucide/svelte/icons/scan-qr-code";
  import type { CameraProblem } from "../camera/problem";
  import SystemSettingsButton from "../parts/SystemSettingsButton.svelte";
  import { platform } from "../state/platform.svelte";
  import { t } from "../text/index.svelte";
  import type { Scan } from "./camera";
  import Viewfinder from "./Viewfinder.svelte";

  let { onscan }: { onscan: (code: string) => void } = $props();
  let scanning = $state(false);
  let problem: CameraProblem | null = $state(null);

  const words = $derived(t().scanner);

  function start(): void {
    problem = null;
    scanning = true;
  }

  function end(result: Scan): void {
    scanning = false;
    if (result === "cancelled") return;
    if ("code" in result) onscan(result.code);
    else problem = result.problem;
  }
</script>

{#if platform.canScan}
  <button class="button scan" onclick={start}><ScanQrCode size={36} />{words.scan}</button>
{/if}
{#if problem === "refused" && platform.canOpenSettings}
  <p class="problem" role="alert">{words.refusedOnPhone}</p>
  <SystemSettingsButton />
{:else if problem}
  <p class="problem" role="alert">{words[problem]}</p>
{/if}
{#if scanning}<Viewfinder ondone={end} />{/if}

<style>
  .scan {
    flex-direction: column;
    padding: 24px;
  }
</style>
