const DAY_MS = 86_400_000;

/** Calendar arithmetic on a date such as 2030-01-31, in which no time zone has a say. */
export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, day.length);
}

export function daysBetween(first: string, last: string): number {
  return (Date.parse(last) - Date.parse(first)) / DAY_MS;
}

/** 0 for a Monday, up to 6 for a Sunday. */
export function daysSinceMonday(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function isWeekend(day: string): boolean {
  return daysSinceMonday(day) >= 5;
}

export function mondayOf(day: string): string {
  return addDays(day, -daysSinceMonday(day));
}
