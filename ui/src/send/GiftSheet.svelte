<!-- Sends a set, or some of its pictures. -->
<script lang="ts">
  import { call, type Difficulty, type PictureId, type SetId } from "../backend";
  import Sheet from "../parts/Sheet.svelte";
  import { loaded } from "../state/loaded.svelte";
  import { t } from "../text/index.svelte";
  import GiftCards from "./GiftCards.svelte";

  const MOST_CARDS = 30;

  interface Props {
    set: SetId;
    only?: PictureId[];
    difficulty?: Difficulty;
    /** Lets the player choose fewer. */
    onselect?: () => void;
    onclose: () => void;
  }

  let { set, only, difficulty, onselect, onclose }: Props = $props();
  const answer = loaded(() => call("read_set", { set }));
  const contents = $derived(answer.current);
  const pictures = $derived(contents?.pictures.filter(({ id }) => only?.includes(id) ?? true) ?? []);
  const words = $derived(t().send);
</script>

{#if contents && pictures.length > 0}
  {const isWhole = $derived(contents.set.kind === "own" && pictures.length === contents.pictures.length)}
  <Sheet
    title={pictures.length === 1 ? t().challenge.sendTitle("") : words.several(pictures.length)}
    {onclose}
  >
    {#if pictures.length > MOST_CARDS}
      <p role="alert">{words.tooMany(MOST_CARDS)}</p>
      <div class="buttons">
        <button class="button" onclick={onclose}>{t().close}</button>
        <button class="button primary" onclick={onselect}>{t().album.select}</button>
      </div>
    {:else}
      <!-- A set with no name goes with none, since its dates are its photos' own. -->
      <GiftCards set={isWhole ? set : null} name={contents.set.name} {pictures} {difficulty} {onclose} />
    {/if}
  </Sheet>
{/if}
