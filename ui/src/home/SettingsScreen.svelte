<script lang="ts">
  import { navigation } from "../app/navigation.svelte";
  import { settings } from "../app/settings.svelte";
  import type { Settings } from "../backend";
  import Choice from "../parts/Choice.svelte";
  import Page from "../parts/Page.svelte";
  import { languages, t } from "../text/index.svelte";

  const words = $derived(t().settings);
  const switches = ["numbers", "haptics"] as const;
</script>

<Page title={words.title} onback={navigation.goHome}>
  <div class="card rows">
    {#each switches as setting (setting)}
      <label>
        <span class="grow">{words[setting]}</span>
        <input
          type="checkbox"
          role="switch"
          checked={settings.current[setting]}
          onchange={(event) => settings.change({ [setting]: event.currentTarget.checked })}
        />
      </label>
    {/each}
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
      onchange={(language: string) => settings.change({ language: language as Settings["language"] })}
    />
  </div>
  <div class="stack">
    <label class="field">
      {words.relay}
      <input
        type="url"
        placeholder="https://relay.example.org"
        autocapitalize="off"
        value={settings.current.relay}
        oninput={(event) => settings.change({ relay: event.currentTarget.value })}
      />
    </label>
    <p class="note">{words.relayNote}</p>
  </div>
  <p class="note privacy">{words.privacy}</p>
</Page>

<style>
  [role="switch"] {
    --knob: radial-gradient(circle, #fff 11.5px, transparent 12.5px);
    flex: none;
    width: 52px;
    height: 32px;
    border-radius: 16px;
    appearance: none;
    background: var(--knob) left / 32px no-repeat #8a8078;
    transition:
      background-position 0.15s var(--ease),
      background-color 0.15s;
  }

  [role="switch"]:checked {
    background-color: var(--accent);
    background-position: right;
  }

  .privacy {
    padding-top: 20px;
    border-top: 1px solid var(--line);
  }
</style>
