<script lang="ts">
  import FolderMinus from "@lucide/svelte/icons/folder-minus";
  import FolderPlus from "@lucide/svelte/icons/folder-plus";
  import Gift from "@lucide/svelte/icons/gift";
  import ListChecks from "@lucide/svelte/icons/list-checks";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Play from "@lucide/svelte/icons/play";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { untrack } from "svelte";
  import {
    call,
    type Difficulty,
    type PictureId,
    type SetContents,
    type SetId,
    type SetPicture,
  } from "../backend";
  import Named from "../parts/Named.svelte";
  import MissingParts from "./MissingParts.svelte";
  import Confirm from "../parts/Confirm.svelte";
  import Page from "../parts/Page.svelte";
  import type { Question } from "../parts/question";
  import GiftSheet from "../send/GiftSheet.svelte";
  import { Busy } from "../state/busy.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { keepsScroll, placeHere } from "../state/place";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import AddToSet from "./AddToSet.svelte";
  import { contentsOf } from "./contents.svelte";
  import { beforeDeleting } from "./deleting";
  import DifficultyChoice from "../board/DifficultyChoice.svelte";
  import Grid from "./Grid.svelte";
  import PictureButton from "./PictureButton.svelte";
  import SelectButton from "./SelectButton.svelte";
  import { Selection } from "./selection.svelte";
  import SelectTools from "./SelectTools.svelte";
  import TextSheet from "./TextSheet.svelte";
  import Waiting from "./Waiting.svelte";
  import { isReceived, pictureName, setName } from "./words";

  /** With `selects`, it opens with Select on. */
  let { set, selects = false }: { set: SetId; selects?: boolean } = $props();
  const place = placeHere();
  const answer = contentsOf(() => set);
  const contents = $derived(answer.current);
  const selection = new Selection(
    () => contents?.pictures.map(({ id }) => id) ?? [],
    (pictures, before) => call("move_in_set", { set, pictures, before }),
  );
  selection.isOn = untrack(() => selects);
  const starting = new Busy();
  let chosen = $state.raw(place.difficulty);
  let sheet: "name" | "add" | "send" | null = $state(null);
  let question: Question | null = $state.raw(null);

  const words = $derived(t().album);
  const usual = $derived(contents?.difficulty ?? settings.current);
  const difficulty: Difficulty = $derived(chosen ?? { side: usual.side, level: usual.level });

  /** What was sent has its own boards, and begins again from its first. */
  function play({ set: { kind }, next, pictures }: SetContents): void {
    const how = isReceived(kind)
      ? { picture: next ?? pictures[0]!.id, difficulty: null }
      : { picture: null, difficulty };
    void starting.with(() => navigation.play(call("play_set", { set, ...how }), "open"));
  }

  function selectFewer(): void {
    sheet = null;
    selection.isOn = true;
  }

  function tap(picture: PictureId): void {
    if (selection.isOn) selection.tap(picture);
    else navigation.open({ name: "viewer", set, picture, difficulty });
  }

  function takeOut(): Promise<void> {
    return selection.change((pictures) => call("remove_from_set", { set, pictures }), words.takenOut);
  }
</script>

{#if contents}
  {const { kind, name, sender, solved, total } = $derived(contents.set)}
  {const isPlayed = $derived(kind !== "sent")}
  {const canSend = $derived(settings.current.sharing && !isReceived(kind))}
  {#snippet footer()}
    {#if selection.isOn}
      {const add = $derived({ icon: FolderPlus, text: words.addTo, use: () => (sheet = "add") })}
      {const send = $derived({ icon: Gift, text: t().challenge.send, use: () => (sheet = "send") })}
      {const out = $derived({ icon: FolderMinus, text: words.takeOut, use: takeOut })}
      {const ask = (pictures: PictureId[]): Question => (question = beforeDeleting(pictures, kind))}
      <SelectTools
        {selection}
        canMove={kind === "own"}
        tools={[
          ...(canSend ? [send] : []),
          ...(kind === "own" ? [add, out] : kind === "loose" ? [add] : []),
          { icon: Trash, text: t().delete, deletes: true, use: ask },
        ]}
      />
    {:else}
      {#if canSend}
        <button class="button" onclick={() => (sheet = "send")}>
          <Gift size={18} />{t().challenge.send}
        </button>
      {/if}
      <button class="button primary" onclick={() => play(contents)}>
        <Play size={18} fill="currentColor" />{contents.next ? t().home.play : words.playAgain}
      </button>
    {/if}
  {/snippet}
  <Page
    title={setName(contents.set)}
    subtitle={words.collected(solved, total)}
    onback={selection.isOn ? selection.toggle : navigation.back}
    footer={selection.isOn || isPlayed ? footer : undefined}
    wide
  >
    {#snippet actions()}
      {#if selection.isOn}
        <button
          class="round"
          aria-label={words.selectAll}
          aria-pressed={selection.isAll}
          onclick={selection.toggleAll}
        >
          <ListChecks size={22} />
        </button>
      {:else if kind === "own"}
        <button class="round" aria-label={words.rename} onclick={() => (sheet = "name")}>
          <Pencil size={20} />
        </button>
      {/if}
      {#if kind !== "builtIn"}<SelectButton {selection} />{/if}
    {/snippet}
    {#if isPlayed}
      <div class="stack narrow">
        {#if !isReceived(kind)}
          <DifficultyChoice
            {usual}
            value={difficulty}
            onchange={(value: Difficulty) => (chosen = place.difficulty = value)}
          />
        {/if}
        {#if name && sender}<p><strong><Named sentence={t().challenge.line} name={sender} /></strong></p>{/if}
        <MissingParts set={contents.set} primary={false} />
        {#if solved === total && total > 1}
          <button class="button" onclick={() => navigation.open({ name: "ending", set })}>
            {words.together}
          </button>
        {/if}
      </div>
    {/if}
    <div {@attach keepsScroll(place)}>
      <Grid items={contents.pictures}>
        {#snippet cell(picture: SetPicture)}
          <PictureButton
            {picture}
            name={pictureName(picture, kind)}
            isGift={isReceived(kind)}
            pressed={selection.pressed(picture.id)}
            onclick={() => tap(picture.id)}
          />
        {/snippet}
      </Grid>
    </div>
  </Page>
  {#if sheet === "name"}
    <TextSheet
      title={words.rename}
      kind="name"
      text={name}
      save={(name: string) => call("rename_set", { set, name })}
      onclose={() => (sheet = null)}
    />
  {/if}
  {#if sheet === "send"}
    <GiftSheet
      {set}
      only={selection.isOn ? selection.chosen : undefined}
      difficulty={chosen}
      onselect={selectFewer}
      onclose={() => (sheet = null)}
    />
  {/if}
  {#if sheet === "add"}<AddToSet {selection} from={set} onclose={() => (sheet = null)} />{/if}
{:else}
  <Waiting />
{/if}
<Confirm bind:question />
