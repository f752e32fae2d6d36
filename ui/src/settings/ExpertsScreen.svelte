<script lang="ts">
  import ClipboardCopy from "@lucide/svelte/icons/clipboard-copy";
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import Globe from "@lucide/svelte/icons/globe";
  import { call } from "../backend";
  import { copyText } from "../parts/clipboard";
  import LinkRow from "../parts/LinkRow.svelte";
  import Page from "../parts/Page.svelte";
  import { messages } from "../state/messages.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import RelaySheet from "./RelaySheet.svelte";

  let editingRelay = $state(false);
  let copying: "copied" | "failed" | null = $state(null);
  const words = $derived({ ...t().settings, ...t().options });

  // Fetched ahead, because Safari lets a page copy only during the tap itself.
  let details: string | undefined;
  call("details").then((text) => (details = text), messages.report);

  async function copyDetails(): Promise<void> {
    const text = details ?? (await call("details").catch(messages.report));
    copying = text !== undefined && (await copyText(text)) ? "copied" : "failed";
  }
</script>

<Page title={words.experts} onback={navigation.back}>
  <div class="card rows">
    <LinkRow
      icon={ClipboardPaste}
      text={t().paste.title}
      onclick={() => navigation.open({ name: "paste" })}
    />
    <LinkRow
      icon={Globe}
      text={words.relay}
      note={settings.current.relay || words.publicRelays}
      onclick={() => (editingRelay = true)}
    />
    <LinkRow
      icon={ClipboardCopy}
      text={words.details}
      note={copying ? t().daily[copying] : words.detailsNote}
      onclick={copyDetails}
    />
  </div>
</Page>
{#if editingRelay}<RelaySheet onclose={() => (editingRelay = false)} />{/if}
