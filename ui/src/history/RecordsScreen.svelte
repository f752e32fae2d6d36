<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import { messages } from "../state/messages.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { call, type SizeRecord } from "../backend";
  import RecordCard from "./RecordCard.svelte";
  import Page from "../parts/Page.svelte";
  import { t } from "../text/index.svelte";
  import Empty from "../parts/Empty.svelte";

  let records: SizeRecord[] | undefined = $state.raw();
  const words = $derived(t().records);

  call("records").then((loaded) => (records = loaded), messages.report);
</script>

<Page title={words.title} onback={navigation.back}>
  {#if records?.length}
    <div class="stack">
      {#each records as { size, levels } (size)}
        {#each levels as record (record.level)}<RecordCard {size} {record} />{/each}
      {/each}
    </div>
    <p class="note">{words.note}</p>
  {:else if records}
    <Empty icon={Trophy} text={words.none} />
  {/if}
</Page>
