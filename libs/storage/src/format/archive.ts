import {
  exportedProfileSchema,
  exportedSaveSchema,
  playerSettingsSchema,
  tournamentSchema,
  type ExportedSave,
} from '@breakroom/contract';
import * as z from 'zod/mini';
import type { FullRecord } from '../entries/record';
import { entrySchema } from './entry-reader';
import { FORMAT_VERSION } from './score-format';

export const replaySchema = z.nullish(z.object({ rules: z.int(), inputs: z.string() }));
export const removedSchema = z.optional(z.array(z.string().check(z.regex(/^[0-9a-f]{32}$/))));

/** What administrators have set up. */
export const setupSchema = z.object({
  players: z._default(z.array(playerSettingsSchema), []),
  cups: z._default(z.array(tournamentSchema), []),
});

export const headSchema = z.extend(setupSchema, {
  profiles: z._default(z.array(exportedProfileSchema), []),
});

/** What an export holds beside its entries and saves, which are streamed. */
export type ArchiveHead = z.output<typeof headSchema> & { readonly removed: readonly string[] };

const exportSchema = z.object({
  version: z.literal(FORMAT_VERSION),
  removed: removedSchema,
  ...headSchema.shape,
  playerSaves: z.optional(z.array(exportedSaveSchema)),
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
  { removed, ...setup }: ArchiveHead,
  records: AsyncIterable<FullRecord>,
  saves: AsyncIterable<ExportedSave> | ExportedSave[],
): AsyncGenerator<string> {
  const lists = Object.fromEntries(Object.entries(setup).filter(([, list]) => list.length > 0));
  yield `${JSON.stringify({ version: FORMAT_VERSION, removed, ...lists }).slice(0, -1)},"scores":[`;
  let separator = '\n';
  for await (const { record, replay } of records) {
    yield separator + JSON.stringify({ ...record, replay });
    separator = ',\n';
  }
  separator = '\n],"playerSaves":[\n';
  for await (const save of saves) {
    yield separator + JSON.stringify(save);
    separator = ',\n';
  }
  yield '\n]}\n';
}
