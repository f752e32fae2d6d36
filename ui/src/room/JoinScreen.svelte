<script lang="ts">
  import ScanLine from "@lucide/svelte/icons/scan-qr-code";
  import { untrack } from "svelte";
  import { live } from "../app/live.svelte";
  import { messages } from "../app/messages.svelte";
  import { navigation } from "../app/navigation.svelte";
  import { platform } from "../app/platform.svelte";
  import { backend, device, type Fault, type InvitationView } from "../backend";
  import Page from "../parts/Page.svelte";
  import { describe, t } from "../text/index.svelte";
  import { Entry } from "./entry.svelte";
  import EntryFields from "./EntryFields.svelte";
  import Reach from "./Reach.svelte";
  import Scanner from "./Scanner.svelte";

  let { link }: { link: string } = $props();
  let text = $state(untrack(() => link));
  /** What `text` holds. Nobody joins before this has told them whether a relay is involved. */
  let invitation: InvitationView | Fault | null = $state.raw(null);
  let scan: device.Scan | "scanning" | null = $state.raw(null);

  const entry = new Entry();
  const words = $derived(t().room);
  const canJoin = $derived(entry.isReady && invitation !== null && "relay" in invitation);

  $effect(() => {
    const asked = text;
    invitation = null;
    if (asked.trim() === "") return;
    const reading = backend.readInvitation(asked).catch(backend.asFault);
    void reading.then((read) => asked === text && (invitation = read));
  });

  function scanned(result: device.Scan): void {
    scan = result;
    if (typeof result === "object") text = result.text;
  }

  function join(event: SubmitEvent): void {
    event.preventDefault();
    if (canJoin) void entry.enter((name) => backend.joinRoom(text, name));
  }
</script>

{#if scan === "scanning"}
  <Scanner ondone={scanned} />
{:else}
  <Page title={words.joinTitle} onback={navigation.goHome}>
    {#if platform.isPhone}
      <button class="button scan" onclick={() => (scan = "scanning")}>
        <ScanLine size={36} />{words.scan}
      </button>
    {/if}
    {#if scan === "cameraRefused" || scan === "scannerFailed"}
      <p class="problem" role="alert">{words[scan]}</p>
    {/if}
    {#if scan === "cameraRefused"}
      <button class="button" onclick={() => device.openSettings().catch(messages.report)}>
        {words.openSettings}
      </button>
    {/if}
    <form id="join" class="stack" onsubmit={join}>
      <label class="field">
        {words.invitation}
        <textarea rows="3" placeholder={words.paste} autocapitalize="off" spellcheck="false" bind:value={text}
        ></textarea>
      </label>
      {#if invitation && "code" in invitation}
        <p class="problem" role="alert">{describe(invitation)}</p>
      {:else if invitation}
        <Reach overInternet={invitation.relay !== null} relay={invitation.relay} />
      {/if}
      <EntryFields {entry} />
      {#if live.room}<p class="note">{words.leavesRoom}</p>{/if}
    </form>
    {#snippet footer()}
      <button class="button primary" form="join" disabled={!canJoin}>
        {entry.busy ? words.connecting : words.join}
      </button>
    {/snippet}
  </Page>
{/if}

<style>
  .scan {
    flex-direction: column;
    padding: 24px;
  }
</style>
