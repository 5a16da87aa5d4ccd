import { SEED_PATTERN } from '@breakroom/engine';
import * as z from 'zod/mini';
import { dayField, described, type Output } from './fields';
import { day, name } from './query-fields';

const ownTry = z.object({
  rules: z.int(),
  inputs: z.string(),
  score: z.int(),
  done: described(z.boolean(), 'Whether it is over, and takes no more inputs.'),
});

/** What is kept of a daily try beside its run, as it is stored and exported. */
export const tryStateSchema = z.object({
  startedAt: z.iso.datetime(),
  revision: described(z.int().check(z.positive()), 'Goes up with each change.'),
  posts: described(z.int(), 'How many posts have added to it, or 0 if that is not known.'),
  done: z.boolean(),
  hasSecondRun: z.optional(z.boolean()),
});

/** A recent daily board, as it is exported. */
export const exportedBoardSchema = z.object({
  game: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  day: dayField(),
  seed: z.optional(z.string().check(z.regex(SEED_PATTERN))),
  closed: z.boolean(),
});

export const dailySchemas = {
  Challenge: z.object({
    day: z.iso.date(),
    seed: z.string(),
    endsAt: described(z.iso.datetime(), 'When its day ends. Its board takes runs for a day more.'),
    try: described(z.nullish(ownTry), 'For a known caller: their try, or null before it.'),
  }),
  Streak: z.object({
    days: described(z.int(), 'Days with a daily try since the streak was last broken.'),
    daysOff: described(z.optional(z.int()), 'How many weekdays may be missed before it breaks.'),
  }),
};

export const dailyQuerySchema = z.object({
  day: described(day, 'Yesterday, whose board is still open, in place of today.'),
});

export const streakQuerySchema = z.object({
  name: described(name, 'Whose streak. Left out, it is that of the signed-in caller.'),
});

export type Challenge = Output<typeof dailySchemas.Challenge>;
export type Streak = Output<typeof dailySchemas.Streak>;
export type OwnTry = Output<typeof ownTry>;
export type TryState = Output<typeof tryStateSchema>;
export type ExportedBoard = Output<typeof exportedBoardSchema>;
