// Days as Rust names them, like `2027-01-31`, and months like `2027-01`. They belong to no time zone, so the
// arithmetic is done in UTC, where every day has 24 hours. Written this way, they also sort as text.

const DAY_MS = 86_400_000;

const named = (utc: number): string => new Date(utc).toISOString().slice(0, 10);

/** The date on this device's calendar at that moment. */
export function localDate(moment: Date): string {
  return named(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export const monthOf = (date: string): string => date.slice(0, 7);
export const dayOfMonth = (date: string): number => Number(date.slice(8));
export const addDays = (date: string, days: number): string => named(Date.parse(date) + days * DAY_MS);

export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  return monthOf(named(first.setUTCMonth(first.getUTCMonth() + months)));
}

/** From 0, in a week that begins on `firstDay`: 1 is Monday and 7 is Sunday. */
export const weekday = (date: string, firstDay: number): number =>
  (new Date(date).getUTCDay() + 7 - firstDay) % 7;

interface WeekInfo {
  firstDay: number;
}

/** Older browsers have a property in place of the method, and Firefox long had neither. */
export function firstDayOfWeek(tag: string): number {
  const locale: Intl.Locale & { getWeekInfo?: () => WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(tag);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}
