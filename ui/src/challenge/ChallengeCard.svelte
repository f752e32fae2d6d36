<script lang="ts">
  import { onDestroy } from "svelte";
  import { call, type Subject } from "../backend";
  import { SITE } from "../state/build";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import { Card } from "./card.svelte";
  import CardView from "./CardView.svelte";

  let { puzzle, onclose }: { puzzle: Subject; onclose: () => void } = $props();
  let from = $state(settings.current.name);
  let note = $state("");
  let timer: ReturnType<typeof setTimeout> | undefined;

  const TYPING_PAUSE_MS = 400;
  const words = $derived(t().challenge);
  const card = new Card(() =>
    call("make_challenge", { puzzle, from, note, language: document.documentElement.lang, site: SITE }),
  );

  function redrawSoon(): void {
    card.outdate();
    clearTimeout(timer);
    timer = setTimeout(() => void card.refresh(), TYPING_PAUSE_MS);
  }

  onDestroy(() => clearTimeout(timer));
</script>

<CardView {card} alt={words.preview} {onclose}>
  <label class="field">
    {words.yourName}
    <input
      maxlength="32"
      autocomplete="off"
      bind:value={from}
      oninput={redrawSoon}
      onchange={() => settings.change({ name: from.trim() })}
    />
  </label>
  <label class="field">
    {words.note}
    <input maxlength="80" autocomplete="off" bind:value={note} oninput={redrawSoon} />
  </label>
  <p class="note">{words.notSecret}</p>
</CardView>
