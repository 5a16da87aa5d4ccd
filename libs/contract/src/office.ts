import * as z from 'zod/mini';
import { MAX_CUP_DAYS, daysOfCup } from './cups';
import { daysBetween } from './days';
import { dayField, described, mustBe, nameField } from './fields';
import { MAX_GIVEN_NAME_LENGTH } from './name';

const A_COUNT = mustBe(`a whole number from 1 to ${MAX_CUP_DAYS}`);
const SOME_GAMES = mustBe('a list of one or more mode ids');
const A_FLAG = mustBe('true or false');
const name = nameField(MAX_GIVEN_NAME_LENGTH);

const tournamentFields = {
  title: name,
  games: z.array(z.string(SOME_GAMES), SOME_GAMES).check(z.minLength(1, SOME_GAMES)),
  from: described(dayField(), 'The first day, which may be past.'),
  to: described(dayField(), `The last day. A cup has at most ${MAX_CUP_DAYS}.`),
  bestDays: z.int(A_COUNT).check(z.gte(1, A_COUNT), z.lte(MAX_CUP_DAYS, A_COUNT)),
  weekends: z._default(z.boolean(A_FLAG), false),
};

function checkDays({
  value,
  issues,
}: z.core.ParsePayload<Record<'from' | 'to', string> & { weekends: boolean }>): void {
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

export const newTournamentSchema = z.object(tournamentFields, mustBe('an object')).check(checkDays);

/** A cup that an administrator has made. */
export const tournamentSchema = z
  .object({ id: z.string().check(z.regex(/^[0-9a-f]{16}$/)), ...tournamentFields })
  .check(checkDays);

const moderation = {
  hidden: described(
    z.optional(z.boolean(A_FLAG)),
    "Whether the player's entries leave every public answer.",
  ),
  name: described(
    z.nullish(name),
    "Shown in place of the player's own, or null for their own again.",
  ),
};

/** Strict, because a misspelt field would otherwise change nothing and say that it had. */
export const playerChangeSchema = z
  .strictObject(moderation, mustBe('an object with only "hidden" and "name"'))
  .check(z.refine((change) => Object.keys(change).length > 0, 'must hold "hidden" or "name"'));

export const playerSettingsSchema = z.object({
  id: z.string().check(z.regex(/^[0-9a-f]{32}$/)),
  ...moderation,
});

export const auditEventSchema = z.object({
  who: described(z.string(), "The administrator's user header, or `token` where there was none."),
  when: z.iso.datetime(),
  what: z.enum(['hide', 'show', 'rename', 'erase', 'remove', 'import', 'create-cup', 'delete-cup']),
  count: described(z.int(), 'How many entries it affected, or 1 for a cup.'),
  target: described(z.optional(z.string()), 'The id of the player, the entry or the cup.'),
});

export type NewTournament = z.output<typeof newTournamentSchema>;
export type Tournament = z.output<typeof tournamentSchema>;
export type PlayerChange = z.output<typeof playerChangeSchema>;
export type PlayerSettings = z.output<typeof playerSettingsSchema>;
export type AuditEvent = z.output<typeof auditEventSchema>;
