import { SEED_PATTERN } from '@breakroom/engine';
import { MAX_GIVEN_NAME_LENGTH, mustBe, nameField } from '@breakroom/scores/contract';
import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { readDate } from './read-date';

export const FORMAT_VERSION = 1;
export const ID_LENGTH = 16;

/** The specification of this game describes a file that is a plain list of its scores. */
const PLAIN_LIST_GAME = 'brick-breaker';

/** One entry of the file. Fields that a person has added ride along and are written back. */
export interface StoredScore {
  readonly id: string;
  readonly game: string;
  readonly name: string;
  readonly score: number;
  readonly date: string;
  readonly seed?: string;
}

export interface ScoreDocument {
  readonly scores: readonly StoredScore[];
  /** Top-level fields that a person has added. */
  readonly extras: Readonly<Record<string, unknown>>;
}

export type DocumentReading =
  | { readonly kind: 'document'; readonly document: ScoreDocument; readonly isPlainList: boolean }
  | { readonly kind: 'invalid'; readonly cause: string };

/** People quote numbers, and leave the quotes off `2048`. */
const asText = z.transform((value) => (typeof value === 'number' ? String(value) : value));
const asNumber = z.transform((value) =>
  typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value,
);

const A_SLUG = mustBe('letters, digits and dashes');
const A_SCORE = mustBe('a whole number, 0 or more, with no separators');
const A_DATE = mustBe(
  'a date such as 2030-01-31, or a time with its zone such as 2030-01-31T09:00Z',
);
const slug = z.pipe(asText, z.string(A_SLUG).check(z.trim(), z.regex(/^[\w-]+$/, A_SLUG)));

const entrySchema = z.looseObject(
  {
    id: z.optional(slug),
    game: z.pipe(slug, z.string().check(z.toLowerCase())),
    name: z.pipe(asText, nameField(MAX_GIVEN_NAME_LENGTH)),
    score: z.pipe(asNumber, z.int(A_SCORE).check(z.nonnegative(A_SCORE))),
    date: z.pipe(
      z.transform((value) => (typeof value === 'string' ? (readDate(value) ?? null) : value)),
      z.string(A_DATE),
    ),
    seed: z.optional(z.string().check(z.regex(SEED_PATTERN, mustBe('32 lower-case hex digits')))),
  },
  mustBe('an object with game, name, score and date'),
);

const versionSchema = z.looseObject({ version: z.pipe(asNumber, z.int().check(z.positive())) });

export function readDocument(value: unknown): DocumentReading {
  if (Array.isArray(value)) {
    const entries = value.map((entry: unknown) =>
      typeof entry === 'object' && entry !== null ? { game: PLAIN_LIST_GAME, ...entry } : entry,
    );
    return readEntries(entries, {}, true);
  }

  const head = versionSchema.safeParse(value);
  if (!head.success) return invalid(`it must begin {"version": ${FORMAT_VERSION}, "scores": [`);
  const { version, scores, ...extras } = head.data;
  if (version > FORMAT_VERSION) {
    return invalid(`it has version ${version}, from a newer Breakroom; upgrade to open it`);
  }
  return Array.isArray(scores)
    ? readEntries(scores, extras, false)
    : invalid('"scores" must be a list');
}

function readEntries(
  entries: readonly unknown[],
  extras: ScoreDocument['extras'],
  isPlainList: boolean,
): DocumentReading {
  const scores: StoredScore[] = [];
  const firstWith = new Map<string, number>();

  for (const [index, entry] of entries.entries()) {
    const parsed = entrySchema.safeParse(entry);
    if (!parsed.success) return invalid(describeFault(index, entry, parsed.error.issues[0]));

    const { id = derivedId(parsed.data, index), ...fields } = parsed.data;
    const keys = [`id ${id}`, ...(fields.seed ? [`${fields.game} seed ${fields.seed}`] : [])];
    for (const key of keys) {
      const first = firstWith.get(key);
      if (first !== undefined)
        return invalid(`entries ${first + 1} and ${index + 1} share the ${key}`);
      firstWith.set(key, index);
    }
    scores.push({ id, ...fields });
  }
  return { kind: 'document', document: { scores, extras }, isPlainList };
}

/** An entry written by hand gets the same id on every start, even if the file cannot be saved. */
function derivedId({ game, name, score, date }: Omit<StoredScore, 'id'>, index: number): string {
  const identity = JSON.stringify([game, name, score, date, index]);
  return createHash('sha256').update(identity).digest('hex').slice(0, ID_LENGTH);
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

/** Every write holds every entry, so each entry is formatted once. */
const formattedEntries = new WeakMap<StoredScore, string>();

function formatEntry(score: StoredScore): string {
  let text = formattedEntries.get(score);
  if (text === undefined) {
    text = `\n${JSON.stringify(score, null, 2)}`.replaceAll('\n', '\n    ');
    formattedEntries.set(score, text);
  }
  return text;
}

export function formatDocument({ scores, extras }: ScoreDocument): string {
  const empty = JSON.stringify({ version: FORMAT_VERSION, ...extras, scores: [] }, null, 2);
  if (scores.length === 0) return `${empty}\n`;
  const head = empty.slice(0, empty.lastIndexOf(']'));
  return `${head}${scores.map(formatEntry).join(',')}\n  ]\n}\n`;
}
