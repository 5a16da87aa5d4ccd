import * as z from 'zod/mini';
import { described, mustBe, type Output } from './fields';
import { dryRun, flag, game, selection } from './query-fields';
import { entry } from './scores';

const skipReason = z.enum(['known', 'removed', 'daily', 'other-game', 'hidden']);

function countIfAny(description: string): z.ZodMiniOptional<z.ZodMiniInt> {
  return described(z.optional(z.int()), `${description} Left out if there are none.`);
}

export const transferSchemas = {
  ImportResult: z.object({
    imported: described(z.int(), 'Entries that were added or raised.'),
    skipped: z.int(),
    removed: described(z.optional(z.int()), 'With `removals`, the entries that were erased.'),
    hiddenPlayers: countIfAny('Players who were hidden.'),
    renamedPlayers: countIfAny('Players who were renamed.'),
    changedProfiles: countIfAny(
      'Players whose own name, team or key was added, changed or erased.',
    ),
    changedSaves: countIfAny('Saves that were added, or replaced by newer ones.'),
    otherSeed: countIfAny(
      'Skipped entries of an open board that has tries here with another seed. Import them once it has closed.',
    ),
    changedCups: countIfAny('Tournaments that were replaced by later edits of them.'),
    addedCups: countIfAny('Tournaments that were added.'),
    deletedCups: countIfAny('With `removals`, tournaments that were deleted.'),
    skippedRows: described(
      z.optional(z.array(z.object({ reason: skipReason, rows: z.array(z.int()) }))),
      "A spreadsheet's skipped rows, by their numbers.",
    ),
    ignoredColumns: described(
      z.optional(z.array(z.string())),
      "The headings of a spreadsheet's columns that were not read.",
    ),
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

export type SkipReason = z.output<typeof skipReason>;
export type ImportResult = Output<typeof transferSchemas.ImportResult>;
