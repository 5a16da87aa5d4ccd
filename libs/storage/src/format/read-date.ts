import { Temporal } from 'temporal-polyfill';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const WEEKDAY = /(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?/;
const KOREAN_WEEKDAY = /(?: ?\(?[월화수목금토일](?:요일)?\)?)?/;
/** 2030-01-31 or 2030년 1월 31일; 20300131; Jan 31, 2030; 31 January 2030; and 31-Jan-30. */
const DAYS = [
  /(?<year>\d{4})(?:[-/]|[.년] ?)(?<month>\d\d?)(?:[-/]|[.월] ?)(?<day>\d\d?)[.일]?/,
  /(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)/,
  /(?<month>[a-z]+)\.? (?<day>\d\d?),? (?<year>\d{4})/,
  /(?<day>\d\d?)[ -](?<month>[a-z]+)[ -](?<year>\d{4})/,
  /(?<day>\d\d?)-(?<month>[a-z]+)-(?<year>\d\d)/,
];
const TIME =
  /(?:t|,? )(?:오[전후] )?(?<hour>\d\d?)(?<minutes>:\d\d(?::\d\d(?:\.\d+)?)?)(?:\s?(?:[ap]m|오[전후]))?/;
const ZONE =
  / ?(?:(?<utc>z|gmt|utc)|(?<short>[a-z]{2,3}t))?(?<offset>[+-]\d\d?(?::?\d\d)?)?(?: \(.*\))?/;
const DATES = DAYS.map(
  (day) =>
    new RegExp(
      `^${WEEKDAY.source}${day.source}${KOREAN_WEEKDAY.source}(?:${TIME.source}${ZONE.source})?$`,
    ),
);

const zoneFormats = new Map<string, Intl.DateTimeFormat[]>();

/**
 * The instant in ISO 8601, or undefined if the text means none, or more than one as 01/02/2030
 * does. A time with no zone is in `timeZone`, and a date with no time begins in `dayZone`.
 */
export function readDate(text: string, timeZone: string, dayZone = timeZone): string | undefined {
  // Nearly every date is as Breakroom wrote it, and Temporal takes far longer.
  const date = new Date(text).toJSON() === text ? text : readTyped(text, timeZone, dayZone);
  return date && /^[1-9]\d{3}-/.test(date) ? date : undefined;
}

function readTyped(typed: string, timeZone: string, dayZone: string): string | undefined {
  const text = typed.trim().toLowerCase();
  const parts = DATES.map((date) => date.exec(text)?.groups).find(Boolean);
  if (!parts) return undefined;

  const { year = '', month = '', day, hour, minutes = ':00', utc, short, offset } = parts;
  const monthNumber = MONTHS.indexOf(month.slice(0, 3)) + 1 || Number(month);
  const time = `${onFullClock(Number(hour ?? 0), text)}${minutes}`;
  const zone =
    offset?.replace(/^([+-])(\d)(?=:|$)/, '$10$2') ?? (utc === undefined ? timeZone : 'UTC');
  try {
    const fields = { year: Number(year.padStart(4, '20')), month: monthNumber, day: Number(day) };
    const date = Temporal.PlainDate.from(fields, { overflow: 'reject' });
    const instant =
      hour === undefined
        ? date.toZonedDateTime(dayZone)
        : date.toPlainDateTime(time).toZonedDateTime(zone, { disambiguation: 'reject' });
    if (short && !isShortFor(short, instant.epochMilliseconds, zone)) return undefined;
    return instant.toInstant().toString({ smallestUnit: 'millisecond' });
  } catch {
    return undefined;
  }
}

/** An abbreviation can mean several zones, so only the site's own is read, such as PST or CET. */
function isShortFor(short: string, time: number, timeZone: string): boolean {
  const formats =
    zoneFormats.get(timeZone) ??
    ['en-US', 'en-GB'].map(
      (locale) => new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'short' }),
    );
  zoneFormats.set(timeZone, formats);
  return formats.some((format) => format.format(time).endsWith(` ${short.toUpperCase()}`));
}

function onFullClock(hour: number, text: string): string {
  const [, am, pm] = /(\d\s?am|오전)|(\d\s?pm|오후)/.exec(text) ?? [];
  const full = (am ?? pm) && hour <= 12 ? (hour % 12) + (pm ? 12 : 0) : hour;
  return String(full).padStart(2, '0');
}
