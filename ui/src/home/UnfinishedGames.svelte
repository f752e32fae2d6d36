<script lang="ts">
  import type { GameId, Unfinished } from "../backend";
  import { t } from "../text/index.svelte";
  import Section from "./Section.svelte";
  import UnfinishedRows from "./UnfinishedRows.svelte";

  let { games, onopen }: { games: Unfinished[]; onopen: (game: GameId) => void } = $props();
  const FIRST_SHOWN = 2;
  let showsAll = $state(false);
  const words = $derived(t().home);
  const shown = $derived(showsAll ? games : games.slice(0, FIRST_SHOWN));
  const showAll = $derived({ text: words.showAll(games.length), onclick: () => (showsAll = true) });
</script>

<Section title={words.unfinished} more={shown.length < games.length ? showAll : null}>
  <UnfinishedRows games={shown} {onopen} />
</Section>
