<!-- A card for each picture, as it is framed. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from "svelte";
  import DifficultyChoice from "../board/DifficultyChoice.svelte";
  import { DIFFICULTIES } from "../board/setup";
  import { call, type Difficulty, type SetId, type SetPicture } from "../backend";
  import { cardCaption, partCaption } from "./captions";
  import TextField from "../keyboard/TextField.svelte";
  import { SITE } from "../state/build";
  import { live } from "../state/live.svelte";
  import { messages } from "../state/messages.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import { Cards } from "./cards.svelte";
  import CardView from "./CardView.svelte";
  import { draftKey, drafts } from "./drafts";
  import { messageFrom } from "./message";
  import NameField from "./NameField.svelte";

  interface Props {
    set: SetId | null;
    name: string;
    pictures: SetPicture[];
    /** The easiest unless it is given: whoever gets them may never have slid a tile. */
    difficulty?: Difficulty;
    onclose: () => void;
  }

  const props: Props = $props();
  const { set, name, pictures, difficulty: first = DIFFICULTIES[0]! } = untrack(() => ({ ...props }));
  const ids = pictures.map(({ id }) => id);
  const parts = ids.length;
  const captioned = pictures.filter(({ caption }) => caption).length;
  const key = draftKey(ids);
  let typedName = $state(settings.current.name);
  let note = $state(drafts.get(key) ?? "");
  let difficulty: Difficulty = $state.raw({ side: first.side, level: first.level });

  const words = $derived(t().send);
  const from = $derived(typedName.trim());
  const captions = $derived(
    parts === 1
      ? [cardCaption(from, { columns: difficulty.side, rows: difficulty.side })]
      : ids.map((_, index) => partCaption(from, { name, part: index + 1, parts })),
  );
  const cards = new Cards(() =>
    call("make_cards", {
      giving: { set, pictures: ids, name, from, note, difficulty, captions, site: SITE },
    }),
  );

  function stop(): void {
    if (cards.isDrawing) call("stop_cards").catch(messages.report);
  }

  function redraw(): void {
    cards.outdate();
    stop();
  }

  function choose(chosen: Difficulty): void {
    difficulty = chosen;
    redraw();
  }

  onMount(cards.open);
  onDestroy(stop);
  $effect(() => void (cards.sentBy && cards.gone === 0 ? drafts.delete(key) : drafts.set(key, note)));
</script>

<CardView
  {cards}
  progress={parts > 1 ? words.making(live.current?.cardsMade ?? 0, parts) : undefined}
  message={SITE && messageFrom(from, SITE, parts)}
  onclose={props.onclose}
>
  <NameField bind:value={typedName} oninput={redraw} />
  {#if captioned < parts}
    <TextField
      label={captioned > 0 ? words.otherNote : t().challenge.note}
      kind="note"
      bind:value={note}
      oninput={redraw}
    />
  {/if}
  <DifficultyChoice usual={first} value={difficulty} onchange={choose} />
  <p class="note">{captioned > 0 ? words.captions : ""} {t().challenge.notSecret}</p>
</CardView>
