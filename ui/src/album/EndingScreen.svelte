<!-- The end of a set: all its pictures, dealt onto the table like prints. -->
<script lang="ts">
  import { call, type SetId, type SetPicture } from "../backend";
  import Confetti from "../parts/Confetti.svelte";
  import Page from "../parts/Page.svelte";
  import Thumbnail from "../parts/Thumbnail.svelte";
  import Answer from "../send/Answer.svelte";
  import { loaded } from "../state/loaded.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import { contentsOf } from "./contents.svelte";
  import Grid from "./Grid.svelte";
  import Waiting from "./Waiting.svelte";
  import { missingParts, pictureName, setName } from "./words";

  /** A finger must still be able to open one. A set that needs smaller prints scrolls. */
  const SMALLEST = 52;
  const TILTS = [-3, 2, -1, 3, -2, 1, 2.5];
  const DEALING_MS = 900;

  let { set }: { set: SetId } = $props();
  const answer = contentsOf(() => set);
  const sets = loaded(() => call("sets"));
  let width = $state(0);
  let height = $state(0);

  const words = $derived(t().album);
  const contents = $derived(answer.current);
  const count = $derived(contents?.pictures.length ?? 1);
  /** The fewest with which all the prints are in view. */
  const columns = $derived.by(() => {
    const sideWith = (across: number): number => Math.min(width / across, height / Math.ceil(count / across));
    const most = Math.max(1, Math.min(count, Math.floor(width / SMALLEST)));
    const choices = Array.from({ length: most }, (_, index) => index + 1);
    return choices.reduce((best, across) => (sideWith(across) > sideWith(best) ? across : best));
  });
  const side = $derived(
    Math.floor(Math.max(SMALLEST, Math.min(width / columns, height / Math.ceil(count / columns)))),
  );
  const next = $derived(
    sets.current?.find(({ id, kind, solved, total }) => id !== set && kind !== "sent" && solved < total),
  );

  /** The game whose film answers a set that was sent. */
  const lastWon = $derived(
    contents?.set.kind === "received" ? contents.pictures.filter(({ solved }) => solved).pop()?.game : null,
  );

  function leave(to?: SetId): void {
    navigation.go({ name: "album" });
    if (to !== undefined) navigation.open({ name: "set", set: to });
  }
</script>

{#if contents}
  {const { kind, solved, total } = $derived(contents.set)}
  <Page title={setName(contents.set)} onback={navigation.back} wide>
    <div class="ending">
      <div>
        <h2>
          {solved === total ? words.allSolved : words.collected(solved, total)}<span><Confetti /></span>
        </h2>
        {#if contents.set.missing.length > 0}<p>{missingParts(contents.set)}</p>{/if}
      </div>
      <div class="table">
        <div class="measure" bind:clientWidth={width} bind:clientHeight={height}></div>
        {#if width > 0}
          <div class="prints" style:width="{columns * side}px" style:--side="{side}px">
            <Grid items={contents.pictures} gap="0">
              {#snippet cell(picture: SetPicture, index: number)}
                <button
                  aria-label={pictureName(picture, kind)}
                  style:--tilt="{TILTS[index % TILTS.length]}deg"
                  style:animation-delay="{(index / count) * DEALING_MS}ms"
                  onclick={() => navigation.open({ name: "viewer", set, picture: picture.id })}
                >
                  <span><Thumbnail picture={picture.id} large={side > 240} /></span>
                </button>
              {/snippet}
            </Grid>
          </div>
        {/if}
      </div>
    </div>
    {#snippet footer()}
      {#if lastWon && settings.current.sharing}
        <Answer game={lastWon} />
      {:else}
        <button class={["button", { primary: !next }]} onclick={() => leave()}>{words.title}</button>
        {#if next}<button class="button primary" onclick={() => leave(next.id)}>{words.nextSet}</button>{/if}
      {/if}
    {/snippet}
  </Page>
{:else}
  <Waiting />
{/if}

<style>
  .ending {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 12px;
    text-align: center;
    height: max(var(--in-view) - 32px, 8rem);
  }

  h2 {
    display: grid;
    justify-items: center;
    font-size: var(--huge);
  }

  .table {
    position: relative;
    display: flex;
  }

  .measure {
    position: absolute;
    inset: 0;
  }

  .prints {
    flex: none;
    margin: auto;
  }

  /* A last row that is not full lies in the middle. */
  .prints :global(ul) {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  button {
    position: relative;
    display: block;
    width: var(--side);
    height: var(--side);
  }

  button span {
    position: absolute;
    inset: 4%;
    border: calc(var(--side) / 28) solid #fff;
    border-radius: 4px;
    box-shadow: 0 2px 6px rgb(30 15 5 / 30%);
    transform: rotate(var(--tilt));
    animation: deal 0.4s var(--ease) backwards;
    animation-delay: inherit;
  }

  @keyframes deal {
    from {
      opacity: 0;
      transform: scale(1.4);
    }
  }
</style>
