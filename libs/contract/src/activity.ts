import * as z from 'zod/mini';
import { dayField, described, type Output } from './fields';

const counts = { players: z.int(), runs: z.int() };

export const activitySchemas = {
  Activity: z.object({
    from: z.iso.date(),
    to: z.iso.date(),
    ...counts,
    days: z.array(z.object({ day: z.iso.date(), ...counts })),
    weeks: z.array(
      z.object({
        week: described(z.iso.date(), 'Its Monday.'),
        ...counts,
        new: described(z.int(), 'Players whose first entry is in this week.'),
        returning: described(z.int(), 'Players who also have an entry in an earlier week.'),
      }),
    ),
    games: z.array(z.object({ game: z.string(), ...counts })),
    teams: described(
      z.array(z.object({ team: z.string(), ...counts })),
      "By each player's latest team.",
    ),
    storage: described(
      z.optional(z.object({ usedBytes: z.int(), limitBytes: z.int(), freeBytes: z.int() })),
      'Left out on PostgreSQL.',
    ),
  }),
};

export const activityQuerySchema = z.object({
  from: described(z.optional(dayField()), 'The first day. Left out, the range is eight weeks.'),
  to: described(z.optional(dayField()), 'The last day; today if left out.'),
});

export type Activity = Output<typeof activitySchemas.Activity>;
