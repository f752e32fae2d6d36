<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import { messages } from "../app/messages.svelte";
  import { navigation } from "../app/navigation.svelte";
  import { backend, type SizeRecord } from "../backend";
  import Page from "../parts/Page.svelte";
  import { clock, t } from "../text/index.svelte";

  let records: SizeRecord[] | undefined = $state.raw();
  const words = $derived(t().records);

  backend.records().then((loaded) => (records = loaded), messages.report);
</script>

<Page title={words.title} onback={navigation.goHome}>
  {#if records?.length}
    <table class="card">
      <thead class="note">
        <tr>
          {#each [words.size, words.wins, words.moves, words.time] as heading (heading)}
            <th scope="col">{heading}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each records as { size, wins, best } (size)}
          <tr>
            <th scope="row">{t().size(size.columns, size.rows)}</th>
            <td>{wins}</td>
            <td>{best?.moves ?? "–"}</td>
            <td>{best ? clock(best.timeMs) : "–"}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="note">{words.note}</p>
  {:else if records}
    <div class="none"><Trophy size={56} strokeWidth={1.25} />{words.none}</div>
  {/if}
</Page>

<style>
  table {
    width: 100%;
    padding: 0 16px;
    border-spacing: 0;
    text-align: right;
  }

  th,
  td {
    padding: 14px 0 14px 8px;
  }

  th:first-child {
    padding-left: 0;
    text-align: left;
  }

  thead th {
    font-weight: 400;
  }

  tbody tr > * {
    border-top: 1px solid var(--line);
  }

  .none {
    display: grid;
    justify-items: center;
    gap: 16px;
    padding: 20vh 32px 0;
    color: var(--muted);
    text-align: center;
  }
</style>
