/** Year first, as in 2030-01-31, 2030/1/31 or the Korean 2030. 1. 31. */
const DAY = /([1-9]\d{3})(?:[-/]|\. ?)(\d{1,2})(?:[-/]|\. ?)(\d{1,2})\.?/;
const TIME_WITH_ZONE = /[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)/;
const DATE = new RegExp(`^${DAY.source}(?:${TIME_WITH_ZONE.source})?$`);

/**
 * The instant in ISO 8601, or undefined if the text could mean more than one: a day before its
 * year, or a time with no zone. A date with no time is midnight UTC.
 */
export function readDate(text: string): string | undefined {
  const match = DATE.exec(text.trim());
  if (!match) return undefined;

  const [, year = '', month = '', dayOfMonth = '', time = '00:00', zone = 'Z'] = match;
  const day = `${year}-${month.padStart(2, '0')}-${dayOfMonth.padStart(2, '0')}`;
  const instant = new Date(`${day}T${time}${zone}`);
  if (!/^[1-9]\d{3}$/.test(String(instant.getUTCFullYear()))) return undefined;
  // `Date` would roll 30 February over into March.
  return new Date(day).toISOString().startsWith(day) ? instant.toISOString() : undefined;
}
