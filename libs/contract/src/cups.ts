import * as z from 'zod/mini';
import { MAX_CUP_DAYS, MAX_DESCRIPTION_LENGTH, daysOfCup, type CupSpan } from './cup-days';
import { daysBetween } from './days';
import { dayField, described, mustBe, nameField, type Output } from './fields';
import { MAX_GIVEN_NAME_LENGTH } from './name';
import { flag, name, next, paging } from './query-fields';
import { markedEntry } from './scores';

const A_COUNT = mustBe(`a whole number from 1 to ${MAX_CUP_DAYS}`);
const SOME_GAMES = mustBe('a list of one or more mode ids');
const A_DESCRIPTION = mustBe(`text of up to ${MAX_DESCRIPTION_LENGTH} characters`);

const cupPlayer = z.object({
  rank: z.int(),
  name: z.string(),
  playerId: z.string(),
  team: z.optional(z.string()),
  points: z.int(),
  previousRank: described(
    z.optional(z.int()),
    "While the cup runs: their rank without today's boards, if they had one.",
  ),
  days: described(
    z.optional(z.array(z.object({ game: z.string(), day: z.iso.date(), points: z.int() }))),
    'The points on each board, for a player who is asked for by `name` or `mine`.',
  ),
});

export const cup = z.object({
  id: z.string(),
  title: z.string(),
  description: z.optional(z.string()),
  games: z.array(z.string()),
  from: z.iso.date(),
  to: z.iso.date(),
  bestDays: described(z.int(), 'How many days count for a player in each mode.'),
  weekends: described(z.boolean(), 'Whether Saturdays and Sundays count.'),
  final: described(z.boolean(), 'Whether its last board has closed.'),
  winners: described(
    z.optional(z.array(cupPlayer)),
    'In the list, for a final cup: those ranked 1, up to 20 of them.',
  ),
});

const weekends = z.boolean(mustBe('true or false'));
const tournamentFields = {
  title: nameField(MAX_GIVEN_NAME_LENGTH),
  description: z.optional(
    z.string(A_DESCRIPTION).check(
      z.maxLength(MAX_DESCRIPTION_LENGTH, A_DESCRIPTION),
      z.refine(
        (text) => !/[^\P{Cc}\t\r\n]|\p{Cs}/u.test(text),
        'must not contain control characters',
      ),
    ),
  ),
  games: z.array(z.string(SOME_GAMES), SOME_GAMES).check(z.minLength(1, SOME_GAMES)),
  from: described(dayField(), 'The first day, which may be past.'),
  to: described(dayField(), `The last day. A cup has at most ${MAX_CUP_DAYS}.`),
  bestDays: z.int(A_COUNT).check(z.gte(1, A_COUNT), z.lte(MAX_CUP_DAYS, A_COUNT)),
  weekends: z._default(weekends, false),
};
const ONLY_ITS_FIELDS = mustBe(`an object with only ${Object.keys(tournamentFields).join(', ')}`);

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
  .object({
    id: z.string().check(z.regex(/^[0-9a-f]{16}$/)),
    ...tournamentFields,
    changedAt: z.optional(z.iso.datetime()),
  })
  .check(checkDays);

const count = z.int().check(z.gte(0), z.lte(2 ** 30));
const digest = z.string().check(z.regex(/^[0-9a-f]{32}$/));
const team = nameField(MAX_GIVEN_NAME_LENGTH);

/** A final cup, as it is exported. */
export const exportedResultSchema = z
  .object({
    cup: z.string().check(z.regex(/^[\w-]{1,64}$/)),
    games: z.array(z.string().check(z.regex(/^[\w-]{1,64}$/))),
    from: dayField(),
    to: dayField(),
    bestDays: count,
    weekends,
    teamSizes: described(
      z.nullable(z.array(z.tuple([team, count]))),
      "Each team's number of members. Null in a cup of release 2, where a team has its best five.",
    ),
    places: z.array(
      z.object({
        points: count,
        team: z.optional(team),
        player: described(
          z.optional(
            z.object({
              id: digest,
              adminId: digest,
              name: described(z.optional(team), 'Only if they have no entry left to give it.'),
              latest: described(
                z.string().check(z.regex(/^[1-9][\d-]{9}T[\d:.]{12}Z [\w-]{1,64}$/)),
                'The date and the id of their last entry in the cup.',
              ),
              days: described(
                z.string().check(z.regex(/^[\d:,]*$/)),
                "BOARD:POINTS, where the cup's boards are numbered from 0, by day and then by game.",
              ),
            }),
          ),
          'Left out once they are erased.',
        ),
      }),
    ),
  })
  .check(checkDays);

export const cupSchemas = {
  NewTournament: z.strictObject(tournamentFields, ONLY_ITS_FIELDS).check(checkDays),
  TournamentChange: z
    .partial(z.strictObject({ ...tournamentFields, weekends }, ONLY_ITS_FIELDS))
    .check(z.refine((change) => Object.keys(change).length > 0, 'must hold a field to change')),
  Cups: z.array(cup),
  Cup: cup,
  CupStandings: z.extend(z.omit(cup, { winners: true }), {
    playerCount: z.int(),
    players: z.array(cupPlayer),
    teams: z.array(
      z.object({
        team: z.string(),
        points: z.int(),
        members: described(z.optional(z.int()), 'Left out where a team has its best five.'),
      }),
    ),
    next,
  }),
  CupLeaders: z.object({
    players: z.array(
      z.extend(cupPlayer, {
        id: described(z.string(), 'As the other admin routes take it.'),
        tries: described(z.array(markedEntry), 'Their latest 200 in the cup.'),
      }),
    ),
  }),
};

export const cupsQuerySchema = z.object({
  before: described(
    z.optional(dayField()),
    'Only the final cups with players that ended before this day: the latest 20 or so.',
  ),
});

export const leadersQuerySchema = z.object({ limit: paging.limit });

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
export type TournamentChange = Output<typeof cupSchemas.TournamentChange>;
export type CupLeaders = Output<typeof cupSchemas.CupLeaders>;
export type ExportedResult = Output<typeof exportedResultSchema>;
