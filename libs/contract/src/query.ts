import * as z from 'zod/mini';
import { MAX_LIMIT, TOP_COUNT } from './constants';
import { dayField, described, mustBe, nameField, playerField } from './fields';
import { MAX_GIVEN_NAME_LENGTH } from './name';

const A_LIMIT = mustBe(`a whole number from 1 to ${MAX_LIMIT}`);
const A_SCORE = mustBe('a whole number, 0 or more');
const A_SEARCH = mustBe('text of up to 400 characters');
const A_DAY = 'a date such as 2030-01-31, or today';
const A_TIME = 'a date, or a time with its zone such as 2030-01-31T09:00:00Z';

const limit = z.pipe(
  z.pipe(z.string(A_LIMIT).check(z.regex(/^\d+$/, A_LIMIT)), z.transform(Number)),
  z.number(A_LIMIT).check(z.gte(1, A_LIMIT), z.lte(MAX_LIMIT, A_LIMIT)),
);
const score = z.pipe(z.string(A_SCORE).check(z.regex(/^\d{1,15}$/, A_SCORE)), z.transform(Number));
const flag = z._default(
  z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' }),
  false,
);
const name = z.optional(nameField(MAX_GIVEN_NAME_LENGTH));
const game = z.optional(z.string(mustBe("a game's id")));
const day = z.optional(z.union([z.literal('today'), dayField(A_DAY)], mustBe(A_DAY)));
const instant = z.pipe(
  z.pipe(
    z.union(
      [
        z.iso.date(),
        z.iso.datetime({ offset: true }),
        z.iso.datetime({ offset: true, precision: z.TimePrecision.Minute }),
      ],
      mustBe(A_TIME),
    ),
    z.transform((text) => new Date(text).toISOString()),
  ),
  z.string().check(z.regex(/^[1-9]/, mustBe(A_TIME))),
);

const paging = {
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

export const scoreQuerySchema = z.object({
  ...paging,
  day: described(day, 'A daily board: a date, or `today`.'),
  name: described(name, 'Only the entries under this name, with their ranks on the whole board.'),
  mine: described(flag, "Likewise, only the signed-in caller's entries.", { type: 'boolean' }),
  distinct: described(flag, "Only each player's best, ranked among those.", { type: 'boolean' }),
});

export const cupQuerySchema = z.object({
  ...paging,
  name: described(name, 'Only the players of this name, with their ranks and their days.'),
  mine: described(flag, 'Likewise, only the signed-in caller.', { type: 'boolean' }),
});

export const rivalsQuerySchema = z.object({
  score: described(
    z.optional(score),
    "The score to look up from. Left out, it is the player's best.",
    { type: 'integer', minimum: 0 },
  ),
  day: described(day, 'A daily board: a date, or `today`.'),
  name: described(name, 'Who is asking.'),
  mine: described(flag, 'The signed-in caller is asking.', { type: 'boolean' }),
});

export const dailyQuerySchema = z.object({
  day: described(day, 'Yesterday, whose board is still open, in place of today.'),
});

export const streakQuerySchema = z.object({
  name: described(name, 'Whose streak. Left out, it is that of the signed-in caller.'),
});

export const playersQuerySchema = z.object({
  ...paging,
  q: described(
    z._default(z.string(A_SEARCH).check(z.maxLength(400, A_SEARCH)), ''),
    'Part of a name or of a user header.',
  ),
});

const dryRun = described(flag, 'Changes nothing, and answers with what would happen.', {
  type: 'boolean',
});

export function isMisspeltDryRun(key: string): boolean {
  return key !== 'dryRun' && /^dry.?run$/i.test(key);
}

const selection = {
  player: described(z.optional(playerField()), 'The user header, or without sign-on the name.'),
  name: described(name, 'The name that the entries show.'),
  since: described(z.optional(instant), 'Entries from this time on. A date is midnight UTC.'),
  game: described(game, 'Only the entries of one game.'),
};

/** Strict, because passing over a misspelt filter would remove more than was meant. */
export const removalQuerySchema = z.strictObject(
  { ...selection, dryRun },
  {
    error: (issue) =>
      issue.code === 'unrecognized_keys' && issue.keys.some(isMisspeltDryRun)
        ? 'has misspelt "dryRun"'
        : 'may hold only "player", "name", "since" and "game"',
  },
);

export const exportQuerySchema = z.object({
  format: z._default(z.enum(['json', 'csv'], mustBe('json or csv')), 'json'),
  ...selection,
});

export const importQuerySchema = z.object({
  game: described(game, 'The game that a plain list of scores, or a CSV, belongs to.'),
  removals: described(flag, 'Also erases the entries that the export lists as removed.', {
    type: 'boolean',
  }),
  dryRun,
});
