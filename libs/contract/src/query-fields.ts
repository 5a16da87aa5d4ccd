// Parameters that several routes' queries share.
import * as z from 'zod/mini';
import { MAX_LIMIT, TOP_COUNT } from './constants';
import { dayField, described, mustBe, nameField, playerField } from './fields';
import { MAX_GIVEN_NAME_LENGTH } from './name';

const A_LIMIT = mustBe(`a whole number from 1 to ${MAX_LIMIT}`);
const A_DAY = 'a date such as 2030-01-31, or today';
const A_TIME = 'a date, or a time with its zone such as 2030-01-31T09:00:00Z';

const limit = z.pipe(
  z.pipe(z.string(A_LIMIT).check(z.regex(/^\d+$/, A_LIMIT)), z.transform(Number)),
  z.number(A_LIMIT).check(z.gte(1, A_LIMIT), z.lte(MAX_LIMIT, A_LIMIT)),
);
const dayOrTime = z
  .union(
    [
      z.iso.date(),
      z.iso.datetime({ offset: true }),
      z.iso.datetime({ offset: true, precision: z.TimePrecision.Minute }),
    ],
    mustBe(A_TIME),
  )
  .check(z.refine((text) => /^[1-9]/.test(new Date(text).toJSON()), mustBe(A_TIME)));

export const name = z.optional(nameField(MAX_GIVEN_NAME_LENGTH));
export const game = z.optional(z.string(mustBe("a game's id")));
export const day = z.optional(z.union([z.literal('today'), dayField(A_DAY)], mustBe(A_DAY)));

export function flag(description: string): z.ZodMiniDefault<z.ZodMiniType<boolean>> {
  const text = z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' });
  return described(z._default(text, false), description, { type: 'boolean' });
}

export const paging = {
  limit: described(z._default(limit, TOP_COUNT), `How many; ${TOP_COUNT} if left out.`, {
    type: 'integer',
    minimum: 1,
    maximum: MAX_LIMIT,
  }),
  cursor: described(
    z.optional(z.string(mustBe('the "next" of the page before'))),
    'The `next` of the page before.',
  ),
};

/** The field of an answer that goes with `paging`. */
export const next = described(
  z.nullable(z.string()),
  'The cursor for the next page, or null on the last.',
);

/** The filters by which an administrator picks entries out. */
export const selection = {
  player: described(z.optional(playerField()), 'The user header, or without sign-on the name.'),
  name: described(name, 'The name that the entries show.'),
  since: described(
    z.optional(dayOrTime),
    "Entries from this time on. A date is its midnight in the site's zone.",
  ),
  before: described(z.optional(dayOrTime), 'Likewise, entries before this time.'),
  game: described(game, 'Only the entries of one game.'),
};

export const dryRun = flag('Changes nothing, and answers with what would happen.');
