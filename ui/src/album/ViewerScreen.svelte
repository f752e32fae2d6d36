<!-- A set's pictures one at a time, and all that can be done with one. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Crop from "@lucide/svelte/icons/crop";
  import Gift from "@lucide/svelte/icons/gift";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Play from "@lucide/svelte/icons/play";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { untrack } from "svelte";
  import { call, type Difficulty, type PictureId, type SetId, type SetPicture } from "../backend";
  import Named from "../parts/Named.svelte";
  import Note from "../parts/Note.svelte";
  import { dateInWords } from "../daily/words";
  import Confirm from "../parts/Confirm.svelte";
  import Page from "../parts/Page.svelte";
  import type { Question } from "../parts/question";
  import GiftSheet from "../send/GiftSheet.svelte";
  import { Busy } from "../state/busy.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { placeHere } from "../state/place";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import { contentsOf } from "./contents.svelte";
  import { beforeDeleting } from "./deleting";
  import Slides from "./Slides.svelte";
  import TextSheet from "./TextSheet.svelte";
  import Waiting from "./Waiting.svelte";
  import { dayOf, isReceived, pictureName, setName } from "./words";

  interface Props {
    set: SetId;
    /** The one to begin with. */
    picture: PictureId;
    difficulty?: Difficulty;
  }

  let { set, picture, difficulty }: Props = $props();
  const place = placeHere();
  const answer = contentsOf(() => set);
  const starting = new Busy();
  let wanted = $state(place.picture ?? untrack(() => picture));
  /** Where it stood, so that the next one takes its place when it is deleted. */
  let lastIndex = 0;
  let captioned: SetPicture | null = $state.raw(null);
  let given: PictureId | null = $state(null);
  let question: Question | null = $state.raw(null);

  const words = $derived(t().album);
  const contents = $derived(answer.current);
  const pictures = $derived(contents?.pictures ?? []);
  const index = $derived.by(() => {
    const found = pictures.findIndex(({ id }) => id === wanted);
    return found >= 0 ? found : Math.min(lastIndex, pictures.length - 1);
  });
  const shown = $derived(pictures[index]);

  function turn(by: number): void {
    wanted = pictures[index + by]?.id ?? wanted;
  }

  function play({ id, game }: SetPicture): Promise<void> {
    // A single card may be a challenge, whose result is to be seen again.
    const opening =
      game !== null && contents?.set.kind === "sent"
        ? call("read_game", { game })
        : call("play_set", { set, picture: id, difficulty: game === null ? (difficulty ?? null) : null });
    return navigation.play(opening, "open");
  }

  $effect(() => {
    if (shown) [lastIndex, place.picture] = [index, shown.id];
  });
</script>

{#if contents && shown}
  {const { kind, total } = $derived(contents.set)}
  {const { id, number, own, solved, caption, takenOn, sender, cameAt, sentAt } = $derived(shown)}
  {const position = $derived(words.place(number, kind === "received" ? total : pictures.length))}
  {const isKeepsake = $derived(isReceived(kind) && solved && caption !== "")}
  <Page title={setName(contents.set)} subtitle={position} onback={navigation.back} wide>
    {#snippet actions()}
      {#if kind !== "builtIn"}
        <button class="round" aria-label={t().delete} onclick={() => (question = beforeDeleting([id], kind))}>
          <Trash size={22} />
        </button>
      {/if}
    {/snippet}
    <div class="viewer">
      <Slides {pictures} {index} name={pictureName(shown, kind)} onturn={turn} />
      <div class="about" aria-live="polite" aria-atomic="true">
        <span class="spoken">{position}</span>
        {#if !solved}
          <p>{words.unsolved}</p>
        {:else if kind === "builtIn"}
          <p>{t().home.builtIn(id)}</p>
        {:else if isKeepsake}
          {#key id}<Note note={caption} from={sender} />{/key}
        {:else if caption}
          <p dir="auto" translate="no">{caption}</p>
        {/if}
        <span class="note">
          {#if takenOn}<span>{dateInWords(takenOn, "dated")}</span>{/if}
          {#if cameAt}<span>{dayOf(cameAt)}</span>{/if}
          {#if sentAt}<span>{t().send.sentOn(dayOf(sentAt))}</span>{/if}
          {#if sender && !isKeepsake}<span><Named sentence={t().challenge.line} name={sender} /></span>{/if}
        </span>
      </div>
      <div class="uses">
        {#if own}
          <button class="button plain" onclick={() => (captioned = shown)}>
            <Pencil size={18} />{words.caption}
          </button>
        {/if}
        {#if !isReceived(kind)}
          <button class="button plain" onclick={() => navigation.open({ name: "setup", picture: id })}>
            <Crop size={18} />{words.frame}
          </button>
          {#if settings.current.sharing}
            <button class="button plain" onclick={() => (given = id)}>
              <Gift size={18} />{t().challenge.send}
            </button>
          {/if}
        {/if}
      </div>
    </div>
    {#snippet footer()}
      <button class="round" aria-label={words.previous} aria-disabled={index === 0} onclick={() => turn(-1)}>
        <ChevronLeft />
      </button>
      <button class={["button", { primary: !solved }]} onclick={() => starting.with(() => play(shown))}>
        <Play size={18} fill="currentColor" />{solved ? words.playAgain : t().home.play}
      </button>
      <button
        class="round"
        aria-label={t().result.nextPicture}
        aria-disabled={index === pictures.length - 1}
        onclick={() => turn(1)}
      >
        <ChevronRight />
      </button>
    {/snippet}
  </Page>
{:else}
  <Waiting />
{/if}
{#if captioned}
  {const { id, caption } = $derived(captioned)}
  <TextSheet
    title={words.caption}
    kind="note"
    text={caption}
    save={(caption: string) => call("set_caption", { picture: id, caption })}
    onclose={() => (captioned = null)}
  />
{/if}
{#if given}<GiftSheet {set} only={[given]} onclose={() => (given = null)} />{/if}
<Confirm bind:question />

<style>
  .viewer {
    display: grid;
    grid-template: minmax(160px, 1fr) auto auto / minmax(0, 1fr);
    gap: 8px;
    min-height: calc(var(--in-view) - 14px);
    margin-bottom: -20px;
    text-align: center;
  }

  /* With room for a caption, so that the picture keeps its size from one to the next. */
  .about {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 4px;
    min-height: 3rem;
  }

  p {
    font-size: 1.125rem;
    font-weight: 600;
  }

  .note,
  .uses {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 16px;
  }

  .uses {
    gap: 0;
  }

  .plain {
    color: var(--accent);
  }

  .round {
    flex: none;
    align-self: center;
  }

  .button:not(.plain) {
    flex-basis: 0;
  }

  @media (max-width: 359px) {
    .uses :global(svg) {
      display: none;
    }
  }

  @media (min-aspect-ratio: 3/2) and (max-height: 500px) {
    .viewer {
      grid-template: 1fr auto / minmax(0, 2fr) minmax(0, 1fr);
      column-gap: calc(var(--gutter) + 8px);
    }

    .viewer > :global(:first-child) {
      grid-row: 1 / 3;
    }
  }
</style>
