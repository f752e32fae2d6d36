<!-- Home's way to the daily puzzle, with how today's stands. -->
<script lang="ts">
  import { call } from "../backend";
  import { dayOfMonth, monthOf } from "../daily/dates";
  import { today } from "../daily/today";
  import { dateInWords } from "../daily/words";
  import { loaded } from "../state/loaded.svelte";
  import { t } from "../text/index.svelte";
  import Shortcut from "../parts/Shortcut.svelte";

  let { onopen }: { onopen: (date: string) => void } = $props();
  const date = $derived(today());
  const days = loaded(() => call("calendar", { month: monthOf(date) }));
  const day = $derived(days.current?.find((other) => other.date === date));
  const standing = $derived(
    day && (day.status ? t().daily.status[day.status] : t().size(day.size.columns, day.size.rows)),
  );
</script>

<Shortcut
  sign={dayOfMonth(date)}
  title={t().daily.title}
  detail={[dateInWords(date, "weekday"), standing].filter(Boolean).join(" · ")}
  stars={day?.stars}
  onclick={() => onopen(date)}
/>
