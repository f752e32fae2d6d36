import { afterEach, expect, test, vi } from "vitest";
import { addDays, addMonths, firstDayOfWeek, localDate, weekday } from "./dates";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["Pacific/Kiritimati", "2027-02-01"],
  ["Europe/London", "2027-01-31"],
  ["Pacific/Pago_Pago", "2027-01-30"],
])("one moment has the date that people in %s give it", (zone, date) => {
  vi.stubEnv("TZ", zone);
  expect(localDate(new Date("2027-01-31T10:30Z"))).toBe(date);
});

test("days and months are counted over leap days, new years and changes of the clocks", () => {
  vi.stubEnv("TZ", "America/New_York");
  expect(addDays("2028-02-28", 1)).toBe("2028-02-29");
  expect(addDays("2027-01-01", -1)).toBe("2026-12-31");
  expect(addDays("2027-11-07", 1)).toBe("2027-11-08");
  expect([addMonths("2027-01", -1), addMonths("2027-12", 1)]).toEqual(["2026-12", "2028-01"]);
});

test.each([
  ["en-GB", [5, 6, 0]],
  ["de", [5, 6, 0]],
  ["ja", [6, 0, 1]],
  ["pt-BR", [6, 0, 1]],
  ["ar-EG", [0, 1, 2]],
])(
  "Saturday, Sunday and Monday have their places in the week of %s, west of Greenwich too",
  (tag, places) => {
    vi.stubEnv("TZ", "Pacific/Honolulu");
    const days = ["2027-01-30", "2027-01-31", "2027-02-01"];
    expect(days.map((day) => weekday(day, firstDayOfWeek(tag)))).toEqual(places);
  },
);
