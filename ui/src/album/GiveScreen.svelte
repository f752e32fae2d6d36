<!-- From home: what to give. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Grid from "./Grid.svelte";
  import Pictures from "./Pictures.svelte";
  import SetCard from "./SetCard.svelte";
  import Adding from "../arrivals/Adding.svelte";
  import PickButton from "../arrivals/PickButton.svelte";
  import { replying } from "../arrivals/reply.svelte";
  import { call, type PictureId, type SetId, type SetView } from "../backend";
  import Page from "../parts/Page.svelte";
  import { live } from "../state/live.svelte";
  import { loaded } from "../state/loaded.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import GiftSheet from "../send/GiftSheet.svelte";

  const home = loaded(() => call("home"));
  const sets = loaded(() => call("sets"));
  let gift: { set: SetId; only?: PictureId[] } | null = $state.raw(null);

  const own = $derived(sets.current?.filter(({ kind }) => kind === "own") ?? []);
  const addedSet = (): SetId | null => (live.current?.adding?.isOver ? live.current.adding.set : null);
  const added = $derived(addedSet());
  const addedEarlier = addedSet();

  function givePicture(picture: PictureId): void {
    void navigation.after(call("set_with", { picture }), (set) => {
      if (set !== null) gift = { set, only: [picture] };
    });
  }

  // Photos that are chosen here are chosen to be sent.
  $effect(() => {
    if (added !== null && added !== addedEarlier) untrack(() => (gift ??= { set: added }));
  });
</script>

<Page title={t().send.title} onback={navigation.back} wide>
  <p>{t().send.choose}</p>
  <Adding />
  {#if sets.current && home.current}
    {#if own.length > 0}
      <Grid items={own} width="min(100%, 8.5rem)" gap="22px 14px" drawsAhead>
        {#snippet cell(set: SetView)}<SetCard {set} onclick={() => (gift = { set: set.id })} />{/snippet}
      </Grid>
      <h2>{t().home.pictures}</h2>
    {/if}
    <Pictures album={home.current.album} onchoose={givePicture} />
  {/if}
  {#snippet footer()}<PickButton how="open" onpick={() => (replying.to = "")} />{/snippet}
</Page>
{#if gift}
  {const { set, only } = $derived(gift)}
  <GiftSheet
    {set}
    {only}
    onselect={() => navigation.open({ name: "set", set, selects: true })}
    onclose={() => (gift = null)}
  />
{/if}
