<script lang="ts">
  import { call } from "../backend";
  import { localDate } from "../daily/dates";
  import Month from "../daily/Month.svelte";
  import PastGames from "../history/PastGames.svelte";
  import Records from "../history/Records.svelte";
  import Map from "../journey/Map.svelte";
  import Choice from "../parts/Choice.svelte";
  import Page from "../parts/Page.svelte";
  import { loaded } from "../state/loaded.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { placeHere } from "../state/place";
  import { t } from "../text/index.svelte";

  const PARTS = { journey: Map, month: Month, bests: Records, games: PastGames };
  type Part = keyof typeof PARTS;
  const NAMES = Object.keys(PARTS) as Part[];

  const place = placeHere();
  let part: Part = $state(NAMES[place.part] ?? "journey");
  const sittings = loaded(() => call("sittings"));

  const words = $derived(t().progress);
  const Shown = $derived(PARTS[part]);
  const days = $derived(new Set(sittings.current?.map((moment) => localDate(new Date(moment)))).size);

  function choose(chosen: Part): void {
    part = chosen;
    Object.assign(place, { part: NAMES.indexOf(chosen), scrollTop: 0 });
  }
</script>

<Page title={words.title} subtitle={days > 0 ? words.days(days) : undefined} onback={navigation.back} wide>
  {#snippet above()}
    <Choice
      label={words.title}
      options={NAMES.map((value) => ({ value, text: words.parts[value] }))}
      value={part}
      onchange={choose}
    />
  {/snippet}
  <Shown />
</Page>
