import * as z from 'zod/mini';
import { described, mustBe, type Output } from './fields';

const A_NAME = mustBe('up to 64 lower-case letters, digits, colons and dashes');
const A_REVISION = mustBe('the revision that it replaces, or 0');

export const saveNameField = z.string(A_NAME).check(z.regex(/^[a-z\d:-]{1,64}$/, A_NAME));
const revision = z.int(A_REVISION).check(z.nonnegative(A_REVISION));
const text = z
  .string(mustBe('text'))
  .check(z.refine((value) => !/[\0\p{Cs}]/u.test(value), 'must not hold NUL or half a character'));

/** As it is exported, with its player's public id. */
export const exportedSaveSchema = z.object({
  profile: z.string().check(z.regex(/^[0-9a-f]{32}$/)),
  name: saveNameField,
  revision,
  text,
});

export const saveSchemas = {
  SaveList: z.object({
    saves: z.array(z.object({ name: z.string(), revision: z.int() })),
    bests: described(
      z.record(z.string(), z.int()),
      "The player's highest posted score in each mode.",
    ),
  }),
  Save: z.object({ revision, text }, mustBe('an object with revision and text')),
  SaveRevision: z.object({ revision: z.int() }),
};

export const saveQuerySchema = z.object({
  profile: described(
    z.optional(z.string(mustBe("a player's public id"))),
    'Whom the caller takes themselves for. If that is wrong, the answer is 401.',
  ),
});

export type SaveList = Output<typeof saveSchemas.SaveList>;
export type Save = Output<typeof saveSchemas.Save>;
export type ExportedSave = Output<typeof exportedSaveSchema>;
