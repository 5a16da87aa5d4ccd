import { SEED_PATTERN } from '@breakroom/engine';
import {
  MAX_GIVEN_NAME_LENGTH,
  dayField,
  mustBe,
  nameField,
  playerField,
  readName,
} from '@breakroom/contract';
import * as z from 'zod/mini';
import { describeKey, idFrom } from '../entries/keys';
import type { FullRecord, ScoreRecord } from '../entries/record';
import { excerpt } from './excerpt';
import { readDate } from './read-date';

/** What stands in for a field that an entry leaves out. */
export interface Defaults extends Partial<Pick<ScoreRecord, 'game' | 'day'>> {
  readonly date: string;
  /** For a time that has none. */
  readonly timeZone: string;
  /** A list from outside, which may have been imported before without its dates. */
  readonly isImportedList?: boolean;
}

/** Why an entry cannot be read. */
export interface EntryFault {
  readonly cause: string;
  readonly field?: string;
}

/** People quote numbers, and leave the quotes off `2048`. */
const asText = z.transform((value) => (typeof value === 'number' ? String(value) : value));
export const asNumber = z.transform((value) =>
  typeof value === 'string' && /^\s*(\d+|[1-9]\d{0,2}(,\d{3})+)\s*$/.test(value)
    ? Number(value.replaceAll(',', ''))
    : value,
);

const BASIC_KEYS = ['game', 'name', 'score', 'date'];
const LAST_TIME = Date.parse('9999-12-31T23:59:59.999Z');
const A_SLUG = mustBe('up to 64 letters, digits and dashes');
const A_SEED = mustBe('32 lower-case hex digits');
const A_SCORE = mustBe('a whole number, 0 or more');
const A_DATE = mustBe('a date with one meaning, such as 2025-01-31 or 2025-01-31T09:00Z');
const slug = z.pipe(asText, z.string(A_SLUG).check(z.trim(), z.regex(/^[\w-]{1,64}$/, A_SLUG)));

export const entrySchema = z.looseObject(
  {
    id: z.optional(slug),
    game: z.pipe(slug, z.string().check(z.toLowerCase())),
    day: z.optional(dayField()),
    name: z.pipe(asText, nameField(MAX_GIVEN_NAME_LENGTH)),
    player: z.optional(z.pipe(asText, playerField())),
    score: z.pipe(asNumber, z.int(A_SCORE).check(z.nonnegative(A_SCORE))),
    date: dateField('UTC'),
    seed: z.optional(z.string(A_SEED).check(z.regex(SEED_PATTERN, A_SEED))),
  },
  mustBe('an object with game, name, score and date'),
);

function dateField(timeZone: string): z.ZodMiniType<string> {
  const read = (value: unknown): unknown =>
    typeof value === 'string' ? (readDate(value, timeZone) ?? null) : value;
  return z.pipe(z.transform(read), z.string(A_DATE));
}

/** Reads the entries of one list, in order. */
export class EntryReader {
  private readonly defaults: Omit<Defaults, 'timeZone' | 'isImportedList'>;
  private readonly isImportedList: boolean;
  private readonly schema: typeof entrySchema;
  private readonly numbersByKey = new Map<string, number>();
  private readonly twins = new Map<string, number>();
  private readonly undatedTwins = new Map<string, number>();
  private readonly ties = new Map<string, number>();
  private readonly timeZone: string;
  count = 0;

  /** `nouns` are what a message calls one entry, and several. */
  constructor(
    { timeZone, isImportedList = false, ...defaults }: Defaults,
    private readonly nouns: readonly [string, string] = ['entry', 'entries'],
  ) {
    this.defaults = defaults;
    this.timeZone = timeZone;
    this.isImportedList = isImportedList;
    this.schema = z.extend(entrySchema, { date: dateField(timeZone) });
  }

  /** The next entry's record, or why it cannot be one. */
  read(entry: unknown, number = this.count + 1): FullRecord | EntryFault {
    this.count++;
    const [one, several] = this.nouns;
    const given = isObject(entry) ? withoutNulls(withKnownKeys(entry)) : undefined;
    const parsed = this.schema.safeParse(given ? { ...this.defaults, ...given } : entry);
    if (!parsed.success)
      return describeFault(`${one} ${number}`, given ?? entry, parsed.error.issues[0]);

    const { id, game, day, name, player, score, date, seed, ...hostFields } = parsed.data;
    const team = teamOf(hostFields.team);
    if (typeof hostFields.team === 'string' && team !== undefined) delete hostFields.team;
    const fields = { game, day, name, player, team, score, date, seed };
    const record =
      id === undefined
        ? this.identify(fields, (entry as { date?: unknown }).date)
        : { id, ...fields };
    for (const key of new Set([`id ${record.id}`, describeKey(record)])) {
      const first = this.numbersByKey.get(key);
      if (first !== undefined)
        return { cause: `${several} ${first} and ${number} share the ${key}` };
      this.numbersByKey.set(key, number);
    }
    if (id === undefined && this.isImportedList) {
      const twins = this.undatedTwins.get(identityOf(fields, false)) ?? 0;
      const undatedId = idOf(fields, false, this.undatedTwins);
      return { record, undatedId, earlierTwins: given?.date ? undefined : twins };
    }
    return Object.keys(hostFields).length > 0 ? { record, hostFields } : { record };
  }

  /**
   * An entry with no id gets the same one whenever it is read, so an import is safe to repeat.
   * Such ids would shuffle a tie, so each later entry of one is dated a millisecond on.
   */
  private identify(entry: Omit<ScoreRecord, 'id'>, givenDate: unknown): ScoreRecord {
    const { game, day, score, date } = entry;
    // Stored ids were made with a bare date as midnight UTC, and with no date for a `Date` key.
    const dated =
      typeof givenDate === 'string' &&
      (givenDate.includes(':') ? date : readDate(givenDate, this.timeZone, 'UTC'));
    const earlierTies = countIn(this.ties, JSON.stringify([game, day, score, date]));
    return {
      id: idOf(entry, dated, this.twins),
      ...entry,
      date: new Date(Math.min(Date.parse(date) + earlierTies, LAST_TIME)).toISOString(),
    };
  }
}

function idOf(entry: Omit<ScoreRecord, 'id'>, date: unknown, twins: Map<string, number>): string {
  const identity = identityOf(entry, date);
  return idFrom(`${identity} ${countIn(twins, identity)}`);
}

function identityOf({ game, day, name, score }: Omit<ScoreRecord, 'id'>, date: unknown): string {
  return JSON.stringify([game, day, name, score, date]);
}

/** Counts a key, and gives how often it has come before. */
function countIn(counts: Map<string, number>, key: string): number {
  const count = counts.get(key) ?? 0;
  counts.set(key, count + 1);
  return count;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A host's own `team` field may be of any kind. It is shown only if it is a name. */
export function teamOf(team: unknown): string | undefined {
  if (typeof team !== 'string' && typeof team !== 'number') return undefined;
  const reading = readName(String(team), MAX_GIVEN_NAME_LENGTH);
  return reading.ok ? reading.name : undefined;
}

/** Reads `Date` as `date`. An entry with an `id` has been read before, so its `Day` or `Team` is the host's own. */
function withKnownKeys(entry: Record<string, unknown>): Record<string, unknown> {
  const known = 'id' in entry ? BASIC_KEYS : [...Object.keys(entrySchema.shape), 'team'];
  const missing = new Set(known.filter((key) => !(key in entry)));
  if (missing.size === 0) return entry;
  return Object.fromEntries(
    Object.entries(entry).map(([key, value]) => [
      missing.delete(key.toLowerCase()) ? key.toLowerCase() : key,
      value,
    ]),
  );
}

/** Spreadsheets and scripts write null for a field that is left out. */
function withoutNulls(entry: Record<string, unknown>): Record<string, unknown> {
  if (!Object.values(entry).includes(null)) return entry;
  const fields = Object.entries(entry);
  return Object.fromEntries(
    fields.filter(([field, value]) => value !== null || !(field in entrySchema.shape)),
  );
}

function describeFault(place: string, entry: unknown, issue?: z.core.$ZodIssue): EntryFault {
  const [field] = issue?.path ?? [];
  if (typeof field !== 'string') return { cause: `${place} ${issue?.message ?? 'is unreadable'}` };

  const { name, [field]: found } = entry as Record<string, unknown>;
  const whose = field === 'name' || name === undefined ? '' : ` (${excerpt(name)})`;
  const value = found === undefined ? '' : `, but is ${excerpt(found)}`;
  return { cause: `in ${place}${whose}, "${field}" ${issue?.message ?? ''}${value}`, field };
}
