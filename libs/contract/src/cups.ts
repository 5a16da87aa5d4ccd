import * as z from 'zod/mini';
import { MAX_CUP_DAYS, daysOfCup, type CupSpan } from './cup-days';
import { daysBetween } from './days';
import { dayField, described, mustBe, nameField, type Output } from './fields';
import { MAX_GIVEN_NAME_LENGTH } from './name';
import { flag, name, next, paging } from './query-fields';

const A_COUNT = mustBe(`a whole number from 1 to ${MAX_CUP_DAYS}`);
const SOME_GAMES = mustBe('a list of one or more mode ids');

const cup = z.object({
  id: z.string(),
  title: z.string(),
  games: z.array(z.string()),
  from: z.iso.date(),
  to: z.iso.date(),
  bestDays: described(z.int(), 'How many days count for a player in each mode.'),
  weekends: described(z.boolean(), 'Whether Saturdays and Sundays count.'),
  final: described(z.boolean(), 'Whether its last board has closed.'),
});

const cupPlayer = z.object({
  rank: z.int(),
  name: z.string(),
  playerId: z.optional(z.string()),
  team: z.optional(z.string()),
  points: z.int(),
  days: described(
    z.optional(z.array(z.object({ game: z.string(), day: z.iso.date(), points: z.int() }))),
    'The points on each board, for a player who is asked for by `name` or `mine`.',
  ),
});

const tournamentFields = {
  title: nameField(MAX_GIVEN_NAME_LENGTH),
  games: z.array(z.string(SOME_GAMES), SOME_GAMES).check(z.minLength(1, SOME_GAMES)),
  from: described(dayField(), 'The first day, which may be past.'),
  to: described(dayField(), `The last day. A cup has at most ${MAX_CUP_DAYS}.`),
  bestDays: z.int(A_COUNT).check(z.gte(1, A_COUNT), z.lte(MAX_CUP_DAYS, A_COUNT)),
  weekends: z._default(z.boolean(mustBe('true or false')), false),
};

function checkDays({ value, issues }: z.core.ParsePayload<CupSpan>): void {
  if (issues.length > 0) return;
  const { from, to } = value;
  const refuse = (field: string, message: string): void => {
    issues.push({ code: 'custom', input: value, path: [field], message });
  };
  if (to < from) refuse('to', 'must not be before "from"');
  else if (daysBetween(from, to) >= MAX_CUP_DAYS)
    refuse('to', `must leave the cup at most ${MAX_CUP_DAYS} days`);
  else if (daysOfCup(value).length === 0) refuse('weekends', 'must be true, or no day would count');
}

/** A cup that an administrator has made, as it is stored and exported. */
export const tournamentSchema = z
  .object({ id: z.string().check(z.regex(/^[0-9a-f]{16}$/)), ...tournamentFields })
  .check(checkDays);

export const cupSchemas = {
  NewTournament: z
    .strictObject(
      tournamentFields,
      mustBe(`an object with only ${Object.keys(tournamentFields).join(', ')}`),
    )
    .check(checkDays),
  Cups: z.array(cup),
  Cup: cup,
  CupStandings: z.extend(cup, {
    playerCount: z.int(),
    players: z.array(cupPlayer),
    teams: z.array(z.object({ team: z.string(), points: z.int() })),
    next,
  }),
};

export const cupQuerySchema = z.object({
  ...paging,
  name: described(name, 'Only the players of this name, with their ranks and their days.'),
  mine: flag('Likewise, only the caller.'),
  team: described(name, "Only one team's players, with their ranks."),
});

export type NewTournament = Output<typeof cupSchemas.NewTournament>;
export type Tournament = Output<typeof tournamentSchema>;
export type Cup = Output<typeof cup>;
export type CupStandings = Output<typeof cupSchemas.CupStandings>;
export type CupPlayer = Output<typeof cupPlayer>;
export type CupDay = NonNullable<CupPlayer['days']>[number];
