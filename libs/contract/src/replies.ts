import * as z from 'zod/mini';
import { described } from './fields';
import { auditEventSchema } from './office';

const entry = z.object({
  id: z.string(),
  game: z.string(),
  rank: z.int(),
  name: z.string(),
  score: z.int(),
  date: described(z.iso.datetime(), 'When the server took the score.'),
  verified: described(z.boolean(), 'Whether the server holds a replay that gave this score.'),
  day: described(z.optional(z.iso.date()), 'Present on a daily board.'),
  team: z.optional(z.string()),
});

const game = z.object({
  id: z.string(),
  family: described(z.string(), 'Shared by the modes of one game.'),
  rules: described(z.int(), 'The latest version of its rules. Earlier ones are still accepted.'),
  title: z.object({ ko: z.string(), en: z.string() }),
});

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
  team: z.optional(z.string()),
  points: z.int(),
  days: described(
    z.optional(z.array(z.object({ game: z.string(), day: z.iso.date(), points: z.int() }))),
    'The points on each board, for a player who is asked for by `name` or `mine`.',
  ),
});

const player = z.object({
  id: described(z.string(), 'Opaque. It tells namesakes apart.'),
  player: described(z.nullable(z.string()), 'The user header, or null without sign-on.'),
  name: described(z.string(), 'The name that is shown.'),
  ownName: described(
    z.optional(z.string()),
    'The name that they post under, if they were renamed.',
  ),
  team: z.optional(z.string()),
  entries: z.int(),
  lastSeen: z.iso.datetime(),
  hidden: z.boolean(),
});

const next = described(
  z.nullable(z.string()),
  'The cursor for the next page, or null on the last.',
);

/** What the API answers with. The browser takes only their types. */
export const replySchemas = {
  Games: z.array(game),
  Entry: entry,
  ScorePage: z.object({
    entries: z.array(entry),
    next,
  }),
  Rivals: z.object({
    entries: described(
      z.array(entry),
      'The bests of the 50 other players nearest above, best first.',
    ),
    leader: described(z.nullable(entry), 'The best entry by another player.'),
    own: described(z.nullable(entry), 'The best entry of the player who is asking.'),
  }),
  Cups: z.array(cup),
  Cup: cup,
  CupStandings: z.extend(cup, {
    playerCount: z.int(),
    players: z.array(cupPlayer),
    teams: z.array(z.object({ team: z.string(), points: z.int() })),
    next,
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
    days: described(z.int(), 'Days in a row with an entry on a daily board.'),
  }),
  Me: z.object({
    player: described(z.nullable(z.string()), 'An opaque id, if the proxy sent a user header.'),
    name: described(z.nullable(z.string()), 'The name, if the proxy sent a name header.'),
  }),
  ImportResult: z.object({
    imported: z.int(),
    skipped: z.int(),
    removed: described(z.optional(z.int()), 'With `removals`, the entries that were erased.'),
    preview: described(
      z.optional(z.array(z.pick(entry, { name: true, score: true, date: true }))),
      'With `dryRun`, the first rows as they were read.',
    ),
  }),
  RemovalCount: z.object({ entries: z.int(), players: z.int() }),
  Player: player,
  PlayerPage: z.object({ players: z.array(player), next }),
  PlayerEntries: z.object({
    entries: described(z.array(entry), "The latest 200. A hidden player's have the rank 0."),
  }),
  AuditLog: z.object({ events: z.array(auditEventSchema) }),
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
export type Rivals = Reply<'Rivals'>;
export type Cup = Reply<'Cup'>;
export type CupStandings = Reply<'CupStandings'>;
export type CupPlayer = CupStandings['players'][number];
export type CupDay = NonNullable<CupPlayer['days']>[number];
export type Challenge = Reply<'Challenge'>;
export type Streak = Reply<'Streak'>;
export type Me = Reply<'Me'>;
export type ImportResult = Reply<'ImportResult'>;
export type RemovalCount = Reply<'RemovalCount'>;
export type Player = Reply<'Player'>;
export type PlayerPage = Reply<'PlayerPage'>;
export type PlayerEntries = Reply<'PlayerEntries'>;
export type AuditLog = Reply<'AuditLog'>;
export type Problem = Reply<'Problem'>;
