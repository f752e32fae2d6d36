<!-- Who is in the backup that was opened. Nothing changes until the player has said who they are here. -->
<script lang="ts">
  import { untrack } from "svelte";
  import {
    asFault,
    call,
    type Introduction,
    type BackupContents,
    type Fault,
    type Restored,
  } from "../backend";
  import TextField from "../keyboard/TextField.svelte";
  import Meter from "../parts/Meter.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { players } from "../players/players.svelte";
  import { Busy } from "../state/busy.svelte";
  import { explain } from "../state/explain";
  import { live } from "../state/live.svelte";
  import { messages } from "../state/messages.svelte";
  import { noteRestored } from "../state/reframed";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import { answersOf, draftFor } from "./answers";
  import PersonCard from "./PersonCard.svelte";

  interface Props {
    contents: BackupContents;
    onrestored: (restored: Restored, isWhole: boolean) => void;
    onclose: () => void;
  }

  /** After these the backup is still open, and other answers may do. */
  const ABOUT_ANSWERS: Fault["code"][] = ["nameTaken", "badName", "tooManyPlayers"];

  let { contents, onrestored, onclose }: Props = $props();
  const drafts = $state(untrack(() => contents.people.map(draftFor)));
  const me = $derived(drafts.find(({ is }) => is === players.current?.id));
  let ownName = $derived(me?.person.name || settings.current.name);
  let refusal: Fault | null = $state.raw(null);
  const restoring = new Busy();

  const words = $derived(t().restore);
  const answers = $derived(answersOf(drafts));
  const asks = $derived(contents.people.some(({ mustAsk }) => mustAsk));
  /** Someone who has been alone so far needs a name once another is added. */
  const unnamed = $derived(
    players.current?.name === "" && drafts.some(({ is }) => is === "new") ? players.current : null,
  );

  async function restore(answers: Introduction[]): Promise<void> {
    refusal = null;
    try {
      if (unnamed) await call("save_player", { ...unnamed, player: unnamed.id, name: ownName });
      const restored = await call("restore_backup", { answers });
      noteRestored().catch(messages.report);
      onrestored(
        restored,
        answers.every(({ is }) => is.kind !== "leftOut"),
      );
    } catch (error) {
      const fault = asFault(error);
      if (ABOUT_ANSWERS.includes(fault.code)) return void (refusal = fault);
      messages.report(fault);
      onclose();
    }
  }

  const reveal = (element: Element): void => element.nextElementSibling?.scrollIntoView({ block: "nearest" });
</script>

<Sheet title={words.title} {onclose}>
  {#if contents.photos > 0}<p class="note">{words.photos(contents.photos)}</p>{/if}
  {#each drafts as { person }, index (person.id)}<PersonCard bind:draft={drafts[index]!} />{/each}
  {#if unnamed}
    <div class="own"><TextField label={t().room.name} bind:value={ownName} /></div>
  {/if}
  {#if asks}<p class="note">{words.forGood}</p>{/if}
  {#if restoring.now}
    <div><Meter fraction={live.current?.backupProgress ?? 0} label={t().backup.restoring} /></div>
  {:else if refusal}
    <p class="problem" role="alert" {@attach reveal}>{explain(refusal)}</p>
  {/if}
  <div class="buttons">
    <button class="button" onclick={onclose}>{t().cancel}</button>
    <button
      class="button primary"
      disabled={!answers || (unnamed !== null && ownName.trim() === "")}
      aria-disabled={restoring.now}
      onclick={() => answers && restoring.with(() => restore(answers))}
    >
      {words.confirm}
    </button>
  </div>
</Sheet>

<style>
  .own {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
</style>
