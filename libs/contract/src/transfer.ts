import * as z from 'zod/mini';
import { described, mustBe, type Output } from './fields';
import { dryRun, flag, game, selection } from './query-fields';
import { entry } from './scores';

export const transferSchemas = {
  ImportResult: z.object({
    imported: z.int(),
    skipped: z.int(),
    removed: described(z.optional(z.int()), 'With `removals`, the entries that were erased.'),
    unknownGames: described(
      z.optional(z.array(z.string())),
      "Games that are no mode's id. Their entries are kept, on no board.",
    ),
    preview: described(
      z.optional(z.array(z.pick(entry, { name: true, score: true, date: true }))),
      'With `dryRun`, the first rows as they were read.',
    ),
  }),
};

export const exportQuerySchema = z.object({
  format: z._default(z.enum(['json', 'csv'], mustBe('json or csv')), 'json'),
  ...selection,
});

export const importQuerySchema = z.object({
  game: described(game, 'The game that a plain list of scores, or a CSV, belongs to.'),
  removals: flag('Also erases the entries that the export lists as removed.'),
  dryRun,
});

export type ImportResult = Output<typeof transferSchemas.ImportResult>;
