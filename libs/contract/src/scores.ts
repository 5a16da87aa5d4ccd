import { SEED_PATTERN } from '@breakroom/engine';
import * as z from 'zod/mini';
import { dayField, described, mustBe, nameField, type Output } from './fields';
import { MAX_NAME_LENGTH } from './name';
import { day, dryRun, flag, name, next, paging, selection } from './query-fields';

const A_SEED = mustBe('32 lower-case hex digits');
const A_SCORE = mustBe('a whole number, 0 or more');

export const entry = z.object({
  id: z.string(),
  game: z.string(),
  rank: z.int(),
  name: z.string(),
  playerId: described(z.string(), 'The public id of its player.'),
  score: z.int(),
  date: described(z.iso.datetime(), 'When the server took the score.'),
  verified: described(z.boolean(), 'Whether the server holds a replay that gave this score.'),
  day: described(z.optional(z.iso.date()), 'Present on a daily board.'),
  team: z.optional(z.string()),
});

const mark = z.enum(['sent-whole', 'second-run', 'same-inputs']);

/** An entry as an administrator sees it. */
export const markedEntry = z.extend(entry, {
  startedAt: described(z.optional(z.iso.datetime()), "When a daily try's first post came."),
  marks: described(z.optional(z.array(mark)), 'On a daily entry: what may deserve a look.'),
});

export const scoreSchemas = {
  Submission: z.object(
    {
      name: described(
        nameField(MAX_NAME_LENGTH),
        `1 to ${MAX_NAME_LENGTH} characters. A name header, or the name that a key has claimed, replaces it.`,
      ),
      rules: z.int(mustBe("a whole number, the version of the game's rules")),
      seed: z.string(A_SEED).check(z.regex(SEED_PATTERN, A_SEED)),
      inputs: z.string(mustBe("text, the player's inputs")),
      score: z.int(A_SCORE).check(z.nonnegative(A_SCORE)),
      day: described(z.optional(dayField()), 'For a daily run: today or yesterday.'),
      done: described(
        z.optional(z.boolean(mustBe('true or false'))),
        'With `day`: the try ends here, though its game has not.',
      ),
      earnedBy: described(
        z.optional(z.string(mustBe('the "player" that /me gave'))),
        'The `player` from `/me`. If someone else is signed in by now, the answer is 401.',
      ),
    },
    mustBe('a JSON object with name, rules, seed, inputs and score'),
  ),
  Entry: entry,
  ScorePage: z.object({ entries: z.array(entry), next }),
  Rivals: z.object({
    entries: described(
      z.array(entry),
      'The bests of the 50 other players nearest above, best first.',
    ),
    leader: described(z.nullable(entry), 'The best entry by another player.'),
    own: described(z.nullable(entry), 'The best entry of the player who is asking.'),
    playerCount: described(z.optional(z.int()), 'On a daily board: how many are on it.'),
    points: described(
      z.optional(z.int()),
      'On a daily board: what `own` is worth in a cup, so far.',
    ),
    passed: described(
      z.optional(entry),
      'On a daily board: the best entry with a lower score than `own`.',
    ),
  }),
  Neighbours: z.object({ entries: z.array(entry) }),
  Replay: z.object({
    game: z.string(),
    rules: z.int(),
    seed: z.string(),
    inputs: z.string(),
    score: z.int(),
  }),
  RemovalCount: z.object({ entries: z.int(), players: z.int() }),
};

export const scoreQuerySchema = z.object({
  ...paging,
  day: described(day, 'A daily board: a date, or `today`.'),
  name: described(name, 'Only the entries under this name, with their ranks on the whole board.'),
  mine: flag("Likewise, only the caller's entries."),
  team: described(name, "Likewise, only one team's entries."),
  distinct: flag("Only each player's best, ranked among those."),
});

export const rivalsQuerySchema = z.object({
  score: described(
    z.optional(
      z.pipe(z.string(A_SCORE).check(z.regex(/^\d{1,15}$/, A_SCORE)), z.transform(Number)),
    ),
    "The score to look up from. Left out, it is the player's best.",
    { type: 'integer', minimum: 0 },
  ),
  day: described(day, 'A daily board: a date, or `today`.'),
  name: described(name, 'Who is asking.'),
  mine: flag('The caller is asking.'),
});

export const replayQuerySchema = z.object({
  asPlayer: flag('Gives an administrator only what a player would get.'),
});

export const removalQuerySchema = z.object({ ...selection, dryRun });

export type Submission = Output<typeof scoreSchemas.Submission>;
export type Entry = Output<typeof entry>;
export type ScorePage = Output<typeof scoreSchemas.ScorePage>;
export type Neighbours = Output<typeof scoreSchemas.Neighbours>;
export type Rivals = Output<typeof scoreSchemas.Rivals>;
export type RemovalCount = Output<typeof scoreSchemas.RemovalCount>;
export type MarkedEntry = Output<typeof markedEntry>;
export type Mark = z.output<typeof mark>;
