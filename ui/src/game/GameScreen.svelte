<script lang="ts">
  import { onMount, untrack, type Snippet } from "svelte";
  import { app } from "../app/state.svelte";
  import type { Snapshot } from "../backend";
  import Play from "./Play.svelte";
  import { Session } from "./session.svelte";
  import SolutionViewer from "./SolutionViewer.svelte";

  interface Props {
    snapshot: Snapshot;
    onback?: () => void;
    /** In a race: the others' progress, and what replaces the solo result. */
    rivals?: Snippet;
    finish?: Snippet;
  }

  let { snapshot, onback = app.goHome, rivals, finish }: Props = $props();
  const session = new Session(untrack(() => snapshot));
  let chosenNumbers: boolean | null = $state(null);
  const numbers = $derived(chosenNumbers ?? (app.settings.numbers || session.game.hasLookalikes));

  function toggleNumbers(): void {
    chosenNumbers = !numbers;
    // Switching off numbers that this picture forced says nothing about other pictures.
    if (!session.game.hasLookalikes) void app.change({ numbers: chosenNumbers });
  }

  onMount(() => () => session.close());
</script>

<svelte:document onvisibilitychange={() => session.setAttended(!document.hidden)} />

{#if session.standing.status === "gaveUp"}
  <SolutionViewer {session} {numbers} {onback} />
{:else}
  <Play {session} {numbers} {toggleNumbers} {onback} {rivals} {finish} />
{/if}
