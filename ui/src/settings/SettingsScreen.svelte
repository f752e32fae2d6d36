<script lang="ts">
  import Archive from "@lucide/svelte/icons/archive";
  import ClipboardCopy from "@lucide/svelte/icons/clipboard-copy";
  import Globe from "@lucide/svelte/icons/globe";
  import Info from "@lucide/svelte/icons/info";
  import { call, type Settings } from "../backend";
  import { lastBackupInWords } from "../backup/words";
  import Choice from "../parts/Choice.svelte";
  import { copyText } from "../parts/clipboard";
  import LinkRow from "../parts/LinkRow.svelte";
  import Page from "../parts/Page.svelte";
  import { loaded } from "../state/loaded.svelte";
  import { messages } from "../state/messages.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { platform } from "../state/platform.svelte";
  import { settings } from "../state/settings.svelte";
  import { languages, t } from "../text/index.svelte";
  import RelaySheet from "./RelaySheet.svelte";
  import Switch from "./Switch.svelte";

  let editingRelay = $state(false);
  let copying: "copied" | "failed" | null = $state(null);
  const lastBackup = loaded(() => call("last_backup"));
  const words = $derived({ ...t().settings, ...t().options });

  // Fetched ahead, because Safari lets a page copy only during the tap itself.
  let details: string | undefined;
  call("details").then((text) => (details = text), messages.report);

  async function copyDetails(): Promise<void> {
    const text = details ?? (await call("details").catch(messages.report));
    copying = text !== undefined && (await copyText(text)) ? "copied" : "failed";
  }
</script>

{#snippet toggle(setting: "numbers" | "markHome" | "calm" | "sounds" | "haptics", note?: string)}
  <Switch
    label={words[setting]}
    {note}
    checked={settings.current[setting]}
    onchange={(checked: boolean) => settings.change({ [setting]: checked })}
  />
{/snippet}

<Page title={words.title} onback={navigation.back}>
  <div class="card rows">
    {@render toggle("numbers")}
    {@render toggle("markHome")}
    {@render toggle("calm", words.calmNote)}
    {@render toggle("sounds")}
    {#if platform.canVibrate}{@render toggle("haptics")}{/if}
  </div>
  <div class="field">
    {words.hints}
    <Choice
      label={words.hints}
      options={[
        { value: "coach", text: words.coach },
        { value: "shortest", text: words.shortest },
      ]}
      value={settings.current.hints}
      onchange={(hints: Settings["hints"]) => settings.change({ hints })}
    />
    <p class="note">{words[`${settings.current.hints}Note`]}</p>
  </div>
  <div class="field">
    {words.language}
    <Choice
      label={words.language}
      options={[
        { value: "system", text: words.system },
        ...languages.map(({ tag, text }) => ({ value: tag, text: text.language })),
      ]}
      value={settings.current.language}
      onchange={(language: string) => settings.change({ language })}
    />
  </div>
  <div class="card rows">
    <LinkRow
      icon={Archive}
      text={t().backup.title}
      note={lastBackup.current === undefined ? "" : lastBackupInWords(lastBackup.current)}
      onclick={() => navigation.open({ name: "backup" })}
    />
    <LinkRow
      icon={ClipboardCopy}
      text={words.details}
      note={copying ? t().daily[copying] : words.detailsNote}
      onclick={copyDetails}
    />
    <LinkRow
      icon={Globe}
      text={words.relay}
      note={settings.current.relay || words.publicRelays}
      onclick={() => (editingRelay = true)}
    />
    <LinkRow icon={Info} text={t().about.title} onclick={() => navigation.open({ name: "about" })} />
  </div>
</Page>
{#if editingRelay}<RelaySheet onclose={() => (editingRelay = false)} />{/if}

<style>
  p {
    font-weight: 400;
  }
</style>
