<!-- Puts the selected photos in a new set, or in one that there is. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { call, type PictureId, type SetId, type SetView } from "../backend";
  import GameRow from "../parts/GameRow.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { loaded } from "../state/loaded.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import type { Selection } from "./selection.svelte";
  import TextSheet from "./TextSheet.svelte";
  import { setName } from "./words";

  interface Props {
    selection: Selection<PictureId>;
    /** The set that they were selected in. */
    from: SetId;
    onclose: () => void;
  }

  let { selection, from, onclose }: Props = $props();
  const sets = loaded(() => call("sets"));
  let isNaming = $state(false);
  const words = $derived(t().album);
  const others = $derived(sets.current?.filter(({ id, kind }) => kind === "own" && id !== from) ?? []);

  async function make(name: string): Promise<void> {
    const { screen } = navigation;
    const set = await call("make_set", { pictures: selection.chosen, name });
    // Not through `after`: a failure is the sheet's, which then keeps the name.
    if (navigation.screen === screen) navigation.replace({ name: "set", set });
  }

  function add(set: SetView): void {
    const adding = (pictures: PictureId[]): Promise<null> => call("add_to_set", { set: set.id, pictures });
    void selection.change(adding, words.addedTo(setName(set)));
    onclose();
  }
</script>

{#if isNaming}
  <TextSheet title={words.newSet} kind="name" text="" save={make} {onclose} />
{:else if sets.current}
  <Sheet title={words.addTo} {onclose}>
    <div class="buttons">
      <button class="button" onclick={onclose}>{t().cancel}</button>
      <button class="button primary" onclick={() => (isNaming = true)}>
        <Plus size={20} />{words.newSet}
      </button>
    </div>
    {#each others as set (set.id)}
      <GameRow picture={set.cover} onclick={() => add(set)}>
        <strong class="grow" translate={set.name ? "no" : undefined}><bdi>{setName(set)}</bdi></strong>
      </GameRow>
    {/each}
  </Sheet>
{/if}
