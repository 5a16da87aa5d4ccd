import * as z from 'zod/mini';
import { mustBe, nameField } from './fields';
import { MAX_GIVEN_NAME_LENGTH } from './name';
import { TOP_COUNT } from './replies';

const MAX_LIMIT = 100;
const A_LIMIT = mustBe(`a whole number from 1 to ${MAX_LIMIT}`);

const limit = z.pipe(
  z.pipe(z.string(A_LIMIT).check(z.regex(/^\d+$/, A_LIMIT)), z.transform(Number)),
  z.number(A_LIMIT).check(z.gte(1, A_LIMIT), z.lte(MAX_LIMIT, A_LIMIT)),
);

export const scoreQuerySchema = z.object({
  limit: z._default(limit, TOP_COUNT),
  cursor: z.optional(z.string(mustBe('the "next" of the page before'))),
  name: z.optional(nameField(MAX_GIVEN_NAME_LENGTH)),
  distinct: z._default(
    z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' }),
    false,
  ),
  day: z.optional(z.never(mustBe('left out: this server has no daily boards'))),
});

export type ScoreQuery = z.output<typeof scoreQuerySchema>;
