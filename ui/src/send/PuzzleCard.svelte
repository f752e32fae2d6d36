<!-- One board as a card: a gift, or with a win's score a challenge. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { call, type Subject } from "../backend";
  import { cardCaption } from "./captions";
  import TextField from "../keyboard/TextField.svelte";
  import { SITE } from "../state/build";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import { Cards } from "./cards.svelte";
  import CardView from "./CardView.svelte";
  import { draftKey, drafts } from "./drafts";
  import { messageFrom } from "./message";
  import NameField from "./NameField.svelte";

  const props: { puzzle: Subject; onclose: () => void } = $props();
  const puzzle = untrack(() => props.puzzle);
  const key = draftKey("shuffle" in puzzle ? [puzzle.shuffle.setup.picture] : Object.values(puzzle));
  let from = $state(settings.current.name);
  let note = $state(drafts.get(key) ?? "");

  const name = $derived(from.trim());
  const cards = new Cards(async () => [
    await call("make_challenge", { puzzle, from: name, note, caption: await lettering(), site: SITE }),
  ]);

  async function lettering(): Promise<string> {
    if ("shuffle" in puzzle) return cardCaption(name, puzzle.shuffle.setup.size);
    const { size, standing } = await call("read_game", {
      game: "game" in puzzle ? puzzle.game : puzzle.gift,
    });
    return cardCaption(name, size, "game" in puzzle ? standing : undefined);
  }

  onMount(cards.open);
  $effect(() => void (cards.sentBy ? drafts.delete(key) : drafts.set(key, note)));
</script>

<CardView {cards} message={SITE && messageFrom(name, SITE)} onclose={props.onclose}>
  <NameField bind:value={from} oninput={cards.outdate} />
  <TextField label={t().challenge.note} kind="note" bind:value={note} oninput={cards.outdate} />
  <p class="note">{t().challenge.notSecret}</p>
</CardView>
