import * as z from 'zod/mini';
import { described } from './fields';

const entry = z.object({
  id: z.string(),
  game: z.string(),
  rank: z.int(),
  name: z.string(),
  score: z.int(),
  date: described(z.iso.datetime(), 'When the server took the score.'),
  verified: described(z.boolean(), 'Whether the server holds a replay that gave this score.'),
  day: described(z.optional(z.iso.date()), 'Present on a daily board.'),
});

const game = z.object({
  id: z.string(),
  family: described(z.string(), 'Shared by the modes of one game.'),
  rules: described(z.int(), 'The latest version of its rules. Earlier ones are still accepted.'),
  title: z.object({ ko: z.string(), en: z.string() }),
});

/** What the API answers with. The browser takes only their types. */
export const replySchemas = {
  Games: z.array(game),
  Entry: entry,
  ScorePage: z.object({
    entries: z.array(entry),
    next: described(z.nullable(z.string()), 'The cursor for the next page, or null on the last.'),
  }),
  Neighbours: z.object({ entries: z.array(entry) }),
  Replay: z.object({
    game: z.string(),
    rules: z.int(),
    seed: z.string(),
    inputs: z.string(),
    score: z.int(),
  }),
  Challenge: z.object({
    day: z.iso.date(),
    seed: z.string(),
    endsAt: described(z.iso.datetime(), 'When its day ends. Its board takes runs for a day more.'),
  }),
  Streak: z.object({
    days: described(z.int(), 'Daily boards in a row with an entry, up to today or yesterday.'),
  }),
  Me: z.object({
    player: described(z.nullable(z.string()), 'An opaque id, if the proxy sent a user header.'),
    name: described(z.nullable(z.string()), 'The name, if the proxy sent a name header.'),
  }),
  ImportResult: z.object({ imported: z.int(), skipped: z.int() }),
  Problem: described(
    z.object({ type: z.string(), title: z.string(), status: z.int(), detail: z.string() }),
    'An error, as RFC 9457 describes it.',
  ),
};

type Reply<Name extends keyof typeof replySchemas> = Readonly<
  z.output<(typeof replySchemas)[Name]>
>;

export type GameInfo = Reply<'Games'>[number];
export type Entry = Reply<'Entry'>;
export type ScorePage = Reply<'ScorePage'>;
export type Neighbours = Reply<'Neighbours'>;
export type Challenge = Reply<'Challenge'>;
export type Streak = Reply<'Streak'>;
export type Me = Reply<'Me'>;
export type ImportResult = Reply<'ImportResult'>;
export type Problem = Reply<'Problem'>;
