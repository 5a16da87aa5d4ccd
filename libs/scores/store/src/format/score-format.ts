import { SEED_PATTERN } from '@breakroom/engine';
import {
  MAX_GIVEN_NAME_LENGTH,
  dayField,
  mustBe,
  nameField,
  playerField,
} from '@breakroom/scores/contract';
import * as z from 'zod/mini';
import { entryKey, idFrom } from '../keys';
import type { ScoreRecord } from '../score-store';
import { readDate } from './read-date';

export const FORMAT_VERSION = 1;

export interface ScoreDocument {
  /** Fields that a person has added to one ride along, and are written back. */
  readonly scores: readonly ScoreRecord[];
  /** Top-level fields that a person has added. */
  readonly extras: Readonly<Record<string, unknown>>;
}

export type DocumentReading =
  | { readonly kind: 'document'; readonly document: ScoreDocument; readonly isPlainList: boolean }
  | { readonly kind: 'invalid'; readonly cause: string };

/** What stands in for a field that an entry leaves out. */
export interface Defaults {
  /** For a plain list, which names no game. */
  readonly listGame: string;
  readonly date: string;
  /** For a time that has none. */
  readonly timeZone: string;
  readonly day?: string;
}

/** People quote numbers, and leave the quotes off `2048`. */
const asText = z.transform((value) => (typeof value === 'number' ? String(value) : value));
const asNumber = z.transform((value) =>
  typeof value === 'string' && /^\s*(\d+|[1-9]\d{0,2}(,\d{3})+)\s*$/.test(value)
    ? Number(value.replaceAll(',', ''))
    : value,
);

const A_SLUG = mustBe('up to 64 letters, digits and dashes');
const A_SEED = mustBe('32 lower-case hex digits');
const A_SCORE = mustBe('a whole number, 0 or more');
const A_DATE = mustBe('a date with one meaning, such as 2030-01-31 or 2030-01-31T09:00Z');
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

const versionSchema = z.looseObject({ version: z.pipe(asNumber, z.int().check(z.positive())) });

/** Reads a score file, an export or a plain list. */
export function readDocument(value: unknown, { listGame, ...defaults }: Defaults): DocumentReading {
  if (Array.isArray(value)) {
    return readEntries(value, { game: listGame, ...defaults }, { extras: {}, isPlainList: true });
  }

  const head = versionSchema.safeParse(value);
  if (!head.success) return invalid(`it must begin {"version": ${FORMAT_VERSION}, "scores": [`);
  const { version, scores, ...extras } = head.data;
  if (version > FORMAT_VERSION) {
    return invalid(`it has version ${version}, from a newer Breakroom; upgrade to open it`);
  }
  return Array.isArray(scores)
    ? readEntries(scores, defaults, { extras, isPlainList: false })
    : invalid('"scores" must be a list');
}

function readEntries(
  entries: readonly unknown[],
  { timeZone, ...defaults }: Partial<ScoreRecord> & Pick<Defaults, 'timeZone'>,
  { extras, isPlainList }: { extras: ScoreDocument['extras']; isPlainList: boolean },
): DocumentReading {
  const scores: ScoreRecord[] = [];
  const firstWith = new Map<string, number>();
  const deriveId = idDeriver();
  const schema = z.extend(entrySchema, { date: dateField(timeZone) });

  for (const [index, entry] of entries.entries()) {
    const given = isObject(entry) ? withoutNulls(entry) : undefined;
    const parsed = schema.safeParse(given ? { ...defaults, ...given } : entry);
    if (!parsed.success) return invalid(describeFault(index, entry, parsed.error.issues[0]));

    const { id = deriveId(parsed.data, given?.date !== undefined), ...fields } = parsed.data;
    const record = { id, ...fields };
    for (const key of new Set([`id ${id}`, entryKey(record)])) {
      const first = firstWith.get(key);
      if (first !== undefined)
        return invalid(`entries ${first + 1} and ${index + 1} share the ${key}`);
      firstWith.set(key, index);
    }
    scores.push(record);
  }
  return { kind: 'document', document: { scores, extras }, isPlainList };
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Spreadsheets and scripts write null for a field that is left out. */
function withoutNulls(entry: Record<string, unknown>): Record<string, unknown> {
  if (!Object.values(entry).includes(null)) return entry;
  const fields = Object.entries(entry);
  return Object.fromEntries(
    fields.filter(([field, value]) => value !== null || !(field in entrySchema.shape)),
  );
}

/** An entry with no id gets the same one whenever it is read, so an import is safe to repeat. */
function idDeriver(): (entry: Omit<ScoreRecord, 'id'>, isDated: boolean) => string {
  const counts = new Map<string, number>();
  return ({ game, day, name, score, date }, isDated) => {
    const identity = JSON.stringify([game, day, name, score, isDated && date]);
    const count = counts.get(identity) ?? 0;
    counts.set(identity, count + 1);
    return idFrom(`${identity} ${count}`);
  };
}

function describeFault(index: number, entry: unknown, issue?: z.core.$ZodIssue): string {
  const [field] = issue?.path ?? [];
  if (typeof field !== 'string') return `entry ${index + 1} ${issue?.message ?? 'is unreadable'}`;

  const { name, [field]: found } = entry as Record<string, unknown>;
  const whose = field === 'name' || name === undefined ? '' : ` (${JSON.stringify(name)})`;
  const value = found === undefined ? '' : `, but is ${JSON.stringify(found)}`;
  return `in entry ${index + 1}${whose}, "${field}" ${issue?.message ?? ''}${value}`;
}

function invalid(cause: string): DocumentReading {
  return { kind: 'invalid', cause };
}
