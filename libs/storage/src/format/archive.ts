import * as z from 'zod/mini';
import { officeSchema, type OfficeSetup } from '../office';
import type { ScoreRecord, Store, Selection } from '../store';
import { teamOf } from '../team';
import { entrySchema } from './entry-reader';
import { FORMAT_VERSION } from './score-format';

export const replaySchema = z.nullish(z.object({ rules: z.int(), inputs: z.string() }));
export const removedSchema = z.optional(z.array(z.string().check(z.regex(/^[0-9a-f]{32}$/))));

const exportSchema = z.object({
  version: z.literal(FORMAT_VERSION),
  removed: removedSchema,
  ...officeSchema.shape,
  scores: z.array(z.extend(entrySchema, { team: z.optional(z.string()), replay: replaySchema })),
});
const { name, score, date } = entrySchema.shape;

/** For the OpenAPI document. `ArchiveReader` applies their parts one by one, to name a bad entry. */
export const archiveSchemas = {
  Export: exportSchema,
  Import: z.union([exportSchema, z.array(z.object({ name, score, date: z.optional(date) }))]),
};

/** An export: a score file whose entries carry their replays, one to a line. */
export async function* writeArchive(
  store: Store,
  selection?: Selection,
  setup: Partial<OfficeSetup> = {},
): AsyncGenerator<string> {
  const lists = Object.fromEntries(Object.entries(setup).filter(([, list]) => list.length > 0));
  const head = { version: FORMAT_VERSION, removed: await store.removedKeys(), ...lists };
  yield `${JSON.stringify(head).slice(0, -1)},"scores":[`;
  let separator = '\n';
  for await (const { record, replay } of store.records(selection)) {
    yield separator + JSON.stringify({ ...ownFieldsOf(record), replay });
    separator = ',\n';
  }
  yield '\n]}\n';
}

export function ownFieldsOf(record: ScoreRecord): ScoreRecord {
  const { id, game, day, name, player, score, date, seed } = record;
  return { id, game, day, name, player, team: teamOf(record), score, date, seed };
}
