<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import { call } from "../backend";
  import Empty from "../parts/Empty.svelte";
  import Page from "../parts/Page.svelte";
  import { loaded } from "../state/loaded.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import RecordCard from "./RecordCard.svelte";

  const answer = loaded(() => call("records"));
  const records = $derived(answer.current);
  const words = $derived(t().records);
</script>

<Page title={words.title} onback={navigation.back}>
  {#if records?.length}
    <div class="stack">
      {#each records as record (record)}<RecordCard {record} />{/each}
    </div>
    <p class="note">{words.note}</p>
  {:else if records}
    <Empty icon={Trophy} text={words.none} />
  {/if}
</Page>
