<!-- The answer to a gift: one tap shares the film of its picture coming together, which ends in a heart. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Heart from "@lucide/svelte/icons/heart";
  import Pencil from "@lucide/svelte/icons/pencil";
  import { onMount } from "svelte";
  import { call, type GameId } from "../backend";
  import { answerCaption } from "./captions";
  import TextField from "../keyboard/TextField.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { platform } from "../state/platform.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import { Cards } from "./cards.svelte";
  import CardView from "./CardView.svelte";
  import NameField from "./NameField.svelte";

  let { game, primary = true }: { game: GameId; primary?: boolean } = $props();
  let from = $state(settings.current.name);
  let note = $state("");
  let isOpen = $state(false);
  const { sharing, reminded } = settings.current;

  const words = $derived(t().send);
  const cards = new Cards(async () => [
    await call("make_film", { game, caption: answerCaption(from.trim(), note.trim()) }),
  ]);
  const isSent = $derived(cards.sentBy === "share");

  /** The sheet tells whatever needs telling, and has another Share if the film came too late for this tap. */
  async function answer(): Promise<void> {
    if (cards.sending.now) return;
    const wasEarly = cards.isDrawing;
    await cards.send(platform.canShare ? "share" : "save");
    if (cards.fault || cards.sentBy === "save" || (wasEarly && !cards.sentBy)) isOpen = true;
  }

  onMount(() => (sharing ? cards.open() : undefined));
</script>

{#if sharing}
  <div class="answer">
    <button class={["button", { primary }]} aria-disabled={cards.sending.now} onclick={answer}>
      {#if isSent}<Check size={20} />{:else}<Heart size={20} fill="currentColor" />{/if}
      <span aria-live="polite">{isSent ? words.sent : words.heart}</span>
    </button>
    <button class="button" aria-label={words.addWords} onclick={() => (isOpen = true)}>
      <Pencil size={20} />
    </button>
    {#if !reminded}<p class="note" role="note">{t().safety.brief}</p>{/if}
  </div>
{/if}
{#if isOpen}
  <Sheet title={words.heart} onclose={() => (isOpen = false)}>
    <CardView {cards} film={words.heartPreview} onclose={() => (isOpen = false)}>
      <NameField bind:value={from} oninput={cards.outdate} />
      <TextField label={words.words} kind="note" bind:value={note} oninput={cards.outdate} />
    </CardView>
  </Sheet>
{/if}

<style>
  .answer {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 4px 8px;
    width: 100%;
  }

  .answer .button :global(svg) {
    display: block !important;
    flex: none;
  }

  p {
    grid-column: 1 / -1;
    text-align: center;
  }
</style>
