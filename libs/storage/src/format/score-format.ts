import * as z from 'zod/mini';
import type { FullRecord } from '../entries/record';
import { EntryReader, asNumber, isObject, type Defaults } from './entry-reader';

export const FORMAT_VERSION = 1;
export const SCORES_KEYS = ['scores', 'Scores', 'SCORES'];
const VERSION_KEYS = ['version', 'Version', 'VERSION'];
/** What other programs call a plain list that they keep inside an object. */
export const LIST_KEYS = [...SCORES_KEYS, 'highScores', 'HighScores', 'highscores', 'high_scores'];

export interface ScoreDocument {
  readonly kind: 'document';
  readonly scores: readonly FullRecord[];
  /** Top-level fields that a host has added. */
  readonly extras: Readonly<Record<string, unknown>>;
  readonly isPlainList: boolean;
}

export interface Invalid {
  readonly kind: 'invalid';
  readonly cause: string;
}

/** A document whose entries have not been read yet. */
interface Outline extends Pick<ScoreDocument, 'extras' | 'isPlainList'> {
  readonly kind: 'outline';
  readonly entries: readonly unknown[];
}

const versionSchema = z.pipe(asNumber, z.int().check(z.positive()));

/** Reads a score file, or a plain list as the scores of `listGame`. */
export function readDocument(
  value: unknown,
  listGame: string,
  defaults: Defaults,
): ScoreDocument | Invalid {
  const outline = readOutline(value);
  if (outline.kind === 'invalid') return outline;

  const { entries, extras, isPlainList } = outline;
  const reader = new EntryReader(isPlainList ? { ...defaults, game: listGame } : defaults);
  const scores: FullRecord[] = [];
  for (const entry of entries) {
    const record = reader.read(entry);
    if ('cause' in record) return invalid(record.cause);
    scores.push(record);
  }
  return { kind: 'document', scores, extras, isPlainList };
}

export function readOutline(value: unknown): Outline | Invalid {
  if (Array.isArray(value)) {
    return { kind: 'outline', entries: value, extras: {}, isPlainList: true };
  }
  if (!isObject(value)) return invalid('it must be a list of scores, or an object that holds one');

  const versionKey = VERSION_KEYS.find((key) => key in value) ?? '';
  const isPlainList = versionKey === '';
  const version = isPlainList ? FORMAT_VERSION : versionSchema.safeParse(value[versionKey]).data;
  if (version === undefined) {
    return invalid(`"version" must be ${FORMAT_VERSION}, or be left out around a plain list`);
  }
  if (version > FORMAT_VERSION) {
    return invalid(`it has version ${version}, from a newer Breakroom; upgrade to open it`);
  }
  const [listKey = 'scores', other] = isPlainList
    ? LIST_KEYS.filter((key) => Array.isArray(value[key]))
    : SCORES_KEYS.filter((key) => key in value).slice(0, 1);
  if (other) return invalid(`it has both "${listKey}" and "${other}"; keep one`);

  const entries = value[listKey];
  const ownKeys = isPlainList ? [listKey] : [listKey, versionKey];
  const extras = Object.fromEntries(
    Object.entries(value).filter(([key]) => !ownKeys.includes(key)),
  );
  return Array.isArray(entries)
    ? { kind: 'outline', entries, extras, isPlainList }
    : invalid(`"${listKey}" must be a list${entries === undefined ? ', but is missing' : ''}`);
}

export function invalid(cause: string): Invalid {
  return { kind: 'invalid', cause };
}
