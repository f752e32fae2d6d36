import { t } from "../text/index.svelte";

/** When a photo was taken, as seen from `today`. Both are dates such as `2027-01-31`. */
export function takenInWords(takenOn: string, today: string): string {
  const { taken } = t().result;
  const [then, now] = [new Date(takenOn), new Date(today)];
  const months = (now.getUTCFullYear() - then.getUTCFullYear()) * 12 + now.getUTCMonth() - then.getUTCMonth();
  const wholeMonths = months - Number(now.getUTCDate() < then.getUTCDate());
  // A camera whose clock was ahead has nothing true to say.
  if (takenOn > today) return "";
  if (takenOn.slice(4) === today.slice(4) && months > 0) return taken.yearsAgoToday(months / 12);
  if (wholeMonths >= 12) return taken.yearsAgo(Math.floor(wholeMonths / 12));
  if (wholeMonths >= 1) return taken.monthsAgo(wholeMonths);
  return taken.daysAgo(Math.round((now.getTime() - then.getTime()) / 86_400_000));
}
