import { constants } from 'node:buffer';
import * as z from 'zod/mini';
import type { Archive, FullRecord, ScoreRecord, ScoreStore } from '../score-store';
import { readHugeExport } from './read-huge-export';
import { readJson } from './read-json';
import { FORMAT_VERSION, entrySchema, readDocument } from './score-format';

const replaySchema = z.nullish(z.object({ rules: z.int(), inputs: z.string() }));
const removedSchema = z.optional(z.array(z.string().check(z.regex(/^[0-9a-f]{32}$/))));

const exportSchema = z.object({
  version: z.literal(FORMAT_VERSION),
  removed: removedSchema,
  scores: z.array(z.extend(entrySchema, { replay: replaySchema })),
});
const { name, score, date } = entrySchema.shape;

/** For the OpenAPI document. `readArchive` applies their parts one by one, to name a bad entry. */
export const archiveSchemas = {
  Export: exportSchema,
  Import: z.union([exportSchema, z.array(z.object({ name, score, date: z.optional(date) }))]),
};

export type ArchiveReading =
  | { readonly kind: 'archive'; readonly archive: Archive }
  | { readonly kind: 'invalid'; readonly cause: string };

/** An export: a score file whose entries carry their replays, one to a line. */
export async function* writeArchive(store: ScoreStore): AsyncGenerator<string> {
  const removed = JSON.stringify(await store.removedKeys());
  yield `{"version":${FORMAT_VERSION},"removed":${removed},"scores":[`;
  let separator = '\n';
  for await (const { record, replay } of store.records()) {
    yield separator + JSON.stringify({ ...ownFieldsOf(record), replay });
    separator = ',\n';
  }
  yield '\n]}\n';
}

/** Reads an export, or with `game` a plain list. An entry with no date gets `now`. */
export function readArchive(
  bytes: Uint8Array,
  game: string | undefined,
  now: string,
  timeZone = 'UTC',
): ArchiveReading {
  const json = bytes.length > constants.MAX_STRING_LENGTH ? readHugeExport(bytes) : readJson(bytes);
  if (json.kind !== 'value') return invalid(json.cause);
  if (Array.isArray(json.value) !== (game !== undefined)) {
    return invalid('a plain list needs "game" in the query, and an export takes none');
  }
  const reading = readDocument(
    Array.isArray(json.value) ? json.value.map(plainFieldsOf) : json.value,
    { listGame: game ?? '', date: now, timeZone },
  );
  if (reading.kind === 'invalid') return reading;

  const removed = removedSchema.safeParse(reading.document.extras.removed);
  if (!removed.success) return invalid('"removed" must be the list that the export gave');

  const records: FullRecord[] = [];
  for (const [index, record] of reading.document.scores.entries()) {
    const replay = replaySchema.safeParse((record as { replay?: unknown }).replay);
    if (!replay.success || (replay.data && record.seed === undefined)) {
      return invalid(`in entry ${index + 1}, "replay" must be {rules, inputs}, beside a "seed"`);
    }
    if (game !== undefined && record.game !== game) {
      return invalid(`in entry ${index + 1}, "game" is not the one in the query`);
    }
    records.push({ record: ownFieldsOf(record), replay: replay.data ?? undefined });
  }
  return { kind: 'archive', archive: { records, removed: removed.data ?? [] } };
}

/** Another system's ids would collide from game to game, and a plain list stays unverified. */
function plainFieldsOf(row: unknown): unknown {
  if (typeof row !== 'object' || row === null) return row;
  const fields = Object.entries(row);
  return Object.fromEntries(
    fields.filter(([field]) => ['game', 'name', 'score', 'date'].includes(field)),
  );
}

function ownFieldsOf({ id, game, day, name, player, score, date, seed }: ScoreRecord): ScoreRecord {
  return { id, game, day, name, player, score, date, seed };
}

function invalid(cause: string): ArchiveReading {
  return { kind: 'invalid', cause };
}
