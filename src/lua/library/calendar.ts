// The Gregorian calendar, in UTC.

export const DAY = 86_400;

/** The fields of Lua's date table. Sunday is `wday` 1. */
export type DateFields = Readonly<Record<"year" | "month" | "day" | "hour" | "min" | "sec" | "wday" | "yday", number>>;

/** A time of day, on a day that is counted from 1970. Kept apart, both are exact for any year. */
export interface Instant {
  readonly days: number;
  readonly seconds: number;
}

/** A field that is out of its range carries into the next. */
export function instantOf({ year, month, day, hour, min, sec }: Omit<DateFields, "wday" | "yday">): Instant {
  const seconds = hour * 3600 + min * 60 + sec;
  return { days: daysBefore(year, month) + day - 1 + Math.floor(seconds / DAY), seconds: modulo(seconds, DAY) };
}

export function dateFieldsOf({ days, seconds }: Instant): DateFields {
  let year = 1971 + Math.floor(days / 365.2425);
  while (daysBefore(year, 1) > days) year--;
  let month = 12;
  while (daysBefore(year, month) > days) month--;
  return {
    year,
    month,
    day: days - daysBefore(year, month) + 1,
    hour: Math.floor(seconds / 3600),
    min: Math.floor(seconds / 60) % 60,
    sec: seconds % 60,
    wday: modulo(days + 4, 7) + 1,
    yday: days - daysBefore(year, 1) + 1,
  };
}

/** By ISO 8601, a week starts on Monday and belongs to the year of its Thursday. */
export function isoWeekOf({ year, yday, wday }: DateFields): { year: number; week: number } {
  const thursday = dateFieldsOf({ days: daysBefore(year, 1) + yday + 2 - ((wday + 5) % 7), seconds: 0 });
  return { year: thursday.year, week: Math.ceil(thursday.yday / 7) };
}

/** From 1970 to the first of a month. A year is counted from March, which puts the leap day last. */
function daysBefore(year: number, month: number): number {
  const years = year + Math.floor((month - 3) / 12);
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * modulo(month - 3, 12) + 2) / 5) - 719_468;
}

function modulo(a: number, b: number): number {
  return a - b * Math.floor(a / b);
}
