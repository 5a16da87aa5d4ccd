import * as z from 'zod/mini';
import type { ScoreRecord, ScoreStore, Selection } from '../score-store';
import { entrySchema } from './entry-reader';
import { FORMAT_VERSION } from './score-format';

export const replaySchema = z.nullish(z.object({ rules: z.int(), inputs: z.string() }));
export const removedSchema = z.optional(z.array(z.string().check(z.regex(/^[0-9a-f]{32}$/))));

const exportSchema = z.object({
  version: z.literal(FORMAT_VERSION),
  removed: removedSchema,
  scores: z.array(z.extend(entrySchema, { replay: replaySchema })),
});
const { name, score, date } = entrySchema.shape;

/** For the OpenAPI document. `ArchiveReader` applies their parts one by one, to name a bad entry. */
export const archiveSchemas = {
  Export: exportSchema,
  Import: z.union([exportSchema, z.array(z.object({ name, score, date: z.optional(date) }))]),
};

/** An export: a score file whose entries carry their replays, one to a line. */
export async function* writeArchive(
  store: ScoreStore,
  selection?: Selection,
): AsyncGenerator<string> {
  const removed = JSON.stringify(await store.removedKeys());
  yield `{"version":${FORMAT_VERSION},"removed":${removed},"scores":[`;
  let separator = '\n';
  for await (const { record, replay } of store.records(selection)) {
    yield separator + JSON.stringify({ ...ownFieldsOf(record), replay });
    separator = ',\n';
  }
  yield '\n]}\n';
}

export function ownFieldsOf({
  id,
  game,
  day,
  name,
  player,
  score,
  date,
  seed,
}: ScoreRecord): ScoreRecord {
  return { id, game, day, name, player, score, date, seed };
}
