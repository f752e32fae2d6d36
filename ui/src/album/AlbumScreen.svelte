<script lang="ts">
  import Ungroup from "@lucide/svelte/icons/ungroup";
  import Adding from "../arrivals/Adding.svelte";
  import PickButton from "../arrivals/PickButton.svelte";
  import { call, type SetId, type SetView } from "../backend";
  import Confirm from "../parts/Confirm.svelte";
  import Page from "../parts/Page.svelte";
  import type { Question } from "../parts/question";
  import { loaded } from "../state/loaded.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { keepsScroll, placeHere } from "../state/place";
  import { t } from "../text/index.svelte";
  import Grid from "./Grid.svelte";
  import SelectButton from "./SelectButton.svelte";
  import { Selection } from "./selection.svelte";
  import SelectTools from "./SelectTools.svelte";
  import SetCard from "./SetCard.svelte";

  const place = placeHere();
  const sets = loaded(() => call("sets"));
  const own = $derived(sets.current?.filter(({ kind }) => kind === "own").map(({ id }) => id) ?? []);
  const selection = new Selection(
    () => own,
    (sets, before) => call("move_sets", { sets, before }),
  );
  let question: Question | null = $state.raw(null);
  const words = $derived(t().album);

  async function dissolve(chosen: SetId[]): Promise<void> {
    for (const set of chosen) await call("dissolve_set", { set });
  }

  function askToDissolve(chosen: SetId[]): void {
    question = {
      title: words.dissolveQuestion(chosen.length),
      detail: words.dissolveDetail,
      yes: words.dissolve,
      then: () => selection.change(dissolve),
    };
  }
</script>

<Page title={words.title} onback={selection.isOn ? selection.toggle : navigation.back} wide>
  {#snippet actions()}
    {#if own.length > 0 || selection.isOn}<SelectButton {selection} />{/if}
  {/snippet}
  <Adding />
  {#if sets.current}
    <div {@attach keepsScroll(place)}>
      <Grid items={sets.current} width="min(100%, 8.5rem)" gap="22px 14px" drawsAhead>
        {#snippet cell(set: SetView)}
          <SetCard
            {set}
            pressed={set.kind === "own" ? selection.pressed(set.id) : undefined}
            disabled={selection.isOn && set.kind !== "own"}
            onclick={() =>
              selection.isOn ? selection.tap(set.id) : navigation.open({ name: "set", set: set.id })}
          />
        {/snippet}
      </Grid>
    </div>
    {#if sets.current.length === 1}<p class="note">{words.none}</p>{/if}
  {/if}
  {#snippet footer()}
    {#if selection.isOn}
      <SelectTools
        {selection}
        canMove
        tools={[{ icon: Ungroup, text: words.dissolve, use: askToDissolve }]}
      />
    {:else}
      <PickButton />
    {/if}
  {/snippet}
</Page>
<Confirm bind:question />
