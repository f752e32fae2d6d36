<!-- Home's way to the daily puzzle, with how today's stands. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { call } from "../backend";
  import Stars from "../parts/Stars.svelte";
  import { loaded } from "../state/loaded.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import { dayOfMonth, monthOf } from "./dates";
  import { today } from "./today";
  import { dateInWords } from "./words";

  const date = $derived(today());
  const days = loaded(() => call("calendar", { month: monthOf(date) }));
  const day = $derived(days.current?.find((other) => other.date === date));
  const status = $derived(day?.status);
</script>

<button class="card" onclick={() => navigation.open({ name: "daily" })}>
  <span class="leaf" aria-hidden="true">{dayOfMonth(date)}</span>
  <span class="grow">
    <strong>{t().daily.title}</strong>
    <span class="note">
      {dateInWords(date, "weekday")}
      {#if day}· {status ? t().daily.status[status] : t().size(day.size.columns, day.size.rows)}{/if}
    </span>
  </span>
  {#if day?.stars}<Stars stars={day.stars} size={16} />{/if}
  <ChevronRight size={20} color="var(--muted)" />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 12px;
    text-align: left;
  }

  .leaf {
    display: grid;
    flex: none;
    place-content: center;
    width: 48px;
    height: 48px;
    border-top: 10px solid var(--accent);
    border-radius: 10px;
    background: var(--accent-wash);
    font-size: 20px;
    font-weight: 700;
  }

  strong {
    display: block;
  }
</style>
