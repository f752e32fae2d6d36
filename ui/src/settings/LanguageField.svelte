<script lang="ts">
  import { settings } from "../state/settings.svelte";
  import { LANGUAGES, t } from "../text/index.svelte";

  /** In the language itself, which the system knows without its file being loaded. */
  function nameOf(tag: string): string {
    const name = new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
    return name.charAt(0).toUpperCase() + name.slice(1);
  }
</script>

<label class="field">
  {t().settings.language}
  <select
    value={LANGUAGES.includes(settings.current.language) ? settings.current.language : "system"}
    onchange={(event) => settings.change({ language: event.currentTarget.value })}
  >
    <option value="system">{t().settings.system}</option>
    {#each LANGUAGES as tag (tag)}<option value={tag} lang={tag} translate="no">{nameOf(tag)}</option>{/each}
  </select>
</label>
