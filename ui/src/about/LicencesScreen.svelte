<!-- The list is larger than the whole script, so it is a file of its own, fetched only here. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import Page from "../parts/Page.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import { type Credit, type Licences, LICENCES_FILE } from "./licences";

  let licences: Licences | "loading" | "failed" = $state.raw("loading");
  const opened = new SvelteSet<Credit>();
  const words = $derived(t().about);

  async function load(): Promise<void> {
    licences = "loading";
    try {
      const response = await fetch(LICENCES_FILE);
      licences = response.ok ? ((await response.json()) as Licences) : "failed";
    } catch {
      licences = "failed";
    }
  }

  void load();
</script>

<Page title={words.licences} onback={navigation.back}>
  <p class="note">{words.licencesNote}</p>
  {#if licences === "failed"}
    <p class="problem" role="alert">{words.licencesFailed}</p>
    <button class="button" onclick={load}>{t().retry}</button>
  {:else if licences !== "loading"}
    <div class="card" lang="en" translate="no">
      {#each licences.credits as credit (credit)}
        <details ontoggle={() => opened.add(credit)}>
          <summary><b>{credit.name}</b> {credit.version} <span class="note">{credit.licence}</span></summary>
          {#if opened.has(credit)}
            <p class="note">{credit.source}</p>
            {#each credit.texts as text (text)}<p class="note">{licences.texts[text]}</p>{/each}
          {/if}
        </details>
      {/each}
    </div>
  {/if}
</Page>

<style>
  details + details {
    border-top: 1px solid var(--line);
  }

  summary {
    padding: 12px 16px;
    cursor: pointer;
  }

  summary .note {
    display: block;
  }

  details p {
    padding: 0 16px 16px;
    white-space: pre-line;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
