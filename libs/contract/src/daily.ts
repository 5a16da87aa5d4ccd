import * as z from 'zod/mini';
import { described, type Output } from './fields';
import { day, name } from './query-fields';

export const dailySchemas = {
  Challenge: z.object({
    day: z.iso.date(),
    seed: z.string(),
    endsAt: described(z.iso.datetime(), 'When its day ends. Its board takes runs for a day more.'),
  }),
  Streak: z.object({
    days: described(z.int(), 'Days in a row with an entry on a daily board.'),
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
