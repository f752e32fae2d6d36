<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import { SvelteSet } from "svelte/reactivity";
  import { messages } from "../state/messages.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { call, type Home } from "../backend";
  import Confirm from "../parts/Confirm.svelte";
  import Page from "../parts/Page.svelte";
  import type { Question } from "../parts/question";
  import { withRoomNote } from "../room/questions";
  import { t } from "../text/index.svelte";
  import PickButton from "../arrivals/PickButton.svelte";
  import Pictures from "./Pictures.svelte";
  import { keepsScroll, placeHere } from "../state/place";

  const place = placeHere();
  let home: Home | undefined = $state.raw();
  let selecting = $state(false);
  const selected = new SvelteSet<string>();
  let question: Question | null = $state.raw(null);
  const words = $derived(t().album);

  async function load(): Promise<void> {
    await navigation.finishing;
    home = (await call("home").catch(messages.report)) ?? home;
  }

  function stopSelecting(): void {
    selecting = false;
    selected.clear();
  }

  function askToDelete(): void {
    const pictures = [...selected];
    const then = async (): Promise<void> => {
      await navigation.deleting(call("delete_pictures", { pictures })).catch(messages.report);
      await load();
      stopSelecting();
    };
    const count = pictures.length;
    question = {
      title: words.deleteQuestion(count),
      detail: withRoomNote(words.deleteDetail(count), pictures),
      yes: t().delete,
      then,
    };
  }

  void load();
</script>

<Page title={words.title} onback={selecting ? stopSelecting : navigation.back} wide>
  {#snippet actions()}
    {#if home?.library.length}
      <button class="button plain" onclick={() => (selecting ? stopSelecting() : (selecting = true))}>
        {selecting ? words.done : words.select}
      </button>
    {/if}
  {/snippet}
  {#if home}
    <div {@attach keepsScroll(place)}><Pictures {home} selected={selecting ? selected : null} /></div>
    {#if home.library.length === 0}<p class="note">{words.none}</p>{/if}
  {/if}
  {#snippet footer()}
    {#if selecting}
      <button class="button primary" disabled={selected.size === 0} onclick={askToDelete}>
        <Trash size={20} />{words.delete(selected.size)}
      </button>
    {:else}
      <PickButton />
    {/if}
  {/snippet}
</Page>
<Confirm bind:question />

<style>
  .plain {
    flex: none;
    color: var(--accent);
  }

  p {
    text-align: center;
  }
</style>
