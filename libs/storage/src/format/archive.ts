import {
  exportedBoardSchema,
  exportedProfileSchema,
  exportedResultSchema,
  tryStateSchema,
  exportedSaveSchema,
  playerSettingsSchema,
  tournamentSchema,
} from '@breakroom/contract';
import * as z from 'zod/mini';
import type { FullRecord } from '../entries/record';
import { entrySchema } from './entry-reader';
import { FORMAT_VERSION } from './score-format';

export const replaySchema = z.nullish(z.object({ rules: z.int(), inputs: z.string() }));
export const trySchema = z.optional(tryStateSchema);
export const removedSchema = z.optional(z.array(z.string().check(z.regex(/^[0-9a-f]{32}$/))));

/** What administrators have set up. */
export const setupSchema = z.object({
  players: z._default(z.array(playerSettingsSchema), []),
  cups: z._default(z.array(tournamentSchema), []),
});

export const headSchema = z.extend(setupSchema, {
  profiles: z._default(z.array(exportedProfileSchema), []),
  /** Releases 1 and 2 wrote none, not even an empty list. */
  boards: z.optional(z.array(exportedBoardSchema)),
});

/** The lists that follow the entries. Like those, they are streamed. */
export const LIST_SCHEMAS = { playerSaves: exportedSaveSchema, cupResults: exportedResultSchema };

export type ArchiveLists = {
  [Key in keyof typeof LIST_SCHEMAS]: z.output<(typeof LIST_SCHEMAS)[Key]>[];
};

/** What an export holds beside the lists that are streamed. */
export type ArchiveHead = z.output<typeof headSchema> & { readonly removed: readonly string[] };

const exportSchema = z.object({
  version: z.literal(FORMAT_VERSION),
  removed: removedSchema,
  ...headSchema.shape,
  playerSaves: z.optional(z.array(exportedSaveSchema)),
  cupResults: z.optional(z.array(exportedResultSchema)),
  scores: z.array(
    z.extend(entrySchema, { team: z.optional(z.string()), replay: replaySchema, try: trySchema }),
  ),
});
const { name, score, date } = entrySchema.shape;

/** For the OpenAPI document. `ArchiveReader` applies their parts one by one, to name a bad entry. */
export const archiveSchemas = {
  Export: exportSchema,
  Import: z.union([exportSchema, z.array(z.object({ name, score, date: z.optional(date) }))]),
};

/** An export: a score file whose entries carry their replays, one to a line. */
export async function* writeArchive(
  { removed, boards, ...setup }: ArchiveHead,
  records: AsyncIterable<FullRecord>,
  lists: Partial<Record<keyof ArchiveLists, AsyncIterable<object>>>,
): AsyncGenerator<string> {
  const filled = Object.fromEntries(Object.entries(setup).filter(([, list]) => list.length > 0));
  const head = JSON.stringify({ version: FORMAT_VERSION, removed, boards, ...filled });
  yield `${head.slice(0, -1)},"scores":[`;
  let separator = '\n';
  for await (const { record, replay, try: state } of records) {
    yield separator + JSON.stringify({ ...record, replay, try: state });
    separator = ',\n';
  }
  for (const [key, items] of Object.entries(lists)) {
    separator = `\n],"${key}":[\n`;
    for await (const item of items) {
      yield separator + JSON.stringify(item);
      separator = ',\n';
    }
  }
  yield '\n]}\n';
}
