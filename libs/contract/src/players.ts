import * as z from 'zod/mini';
import { SEED_PATTERN } from '@breakroom/engine';
import { cup } from './cups';
import { described, mustBe, nameField, playerField, type Output } from './fields';
import { MAX_GIVEN_NAME_LENGTH, MAX_NAME_LENGTH } from './name';
import { readKey } from './player-key';
import { next, paging } from './query-fields';
import { entry, markedEntry } from './scores';

const A_SEARCH = mustBe('text of up to 400 characters');
const A_KEY = mustBe("20 characters of Crockford's base 32");

const digest = z.string().check(z.regex(/^[0-9a-f]{32}$/));
const givenName = nameField(MAX_GIVEN_NAME_LENGTH);

const profile = z.object({
  id: described(z.string(), 'Public. Entries and cup rows carry it as `playerId`.'),
  name: z.string(),
  team: z.optional(z.string()),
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

const moderation = {
  hidden: described(
    z.optional(z.boolean(mustBe('true or false'))),
    "Whether the player's entries leave every public answer.",
  ),
  name: described(
    z.nullish(nameField(MAX_GIVEN_NAME_LENGTH)),
    "Shown in place of the player's own, or null for their own again.",
  ),
};

/** What an administrator has set for a player, as it is exported. */
export const playerSettingsSchema = z.object({
  id: digest,
  ...moderation,
});

/** A player as they are exported. Someone who has only posted has just the two ids. */
export const exportedProfileSchema = z.object({
  id: digest,
  adminId: digest,
  own: z.optional(
    z.object({
      name: givenName,
      isNameTyped: z.boolean(),
      player: z.optional(playerField()),
      team: z.optional(givenName),
      keyDigest: z.optional(digest),
      claimedAt: z.iso.datetime(),
      changedAt: z.iso.datetime(),
    }),
  ),
});

export const playerSchemas = {
  Me: z.object({
    player: described(z.nullable(z.string()), 'An opaque id, if the proxy sent a user header.'),
    formerPlayer: described(
      z.optional(z.string()),
      'What releases 1 and 2 gave as `player`, for an address with capital letters.',
    ),
    name: described(z.nullable(z.string()), 'The name, if the proxy sent a name header.'),
    profile: described(z.nullable(profile), 'The stored player, if the caller is one.'),
  }),
  Profile: profile,
  ProfileChange: z.strictObject(
    {
      name: described(z.optional(nameField(MAX_NAME_LENGTH)), 'A first claim needs it.'),
      team: described(z.nullish(givenName), "One of the site's teams, or null for none."),
    },
    mustBe('an object with only "name" and "team"'),
  ),
  PlayerKey: z.object(
    { key: z.string(A_KEY).check(z.refine((key) => readKey(key) !== undefined, A_KEY)) },
    mustBe('an object with "key"'),
  ),
  KeyHolder: z.object({ key: z.string(), profile }),
  OwnEntry: z.object({ entry: z.nullable(entry) }),
  PlayerDetails: z.extend(profile, {
    bests: described(
      z.array(z.object({ game: z.string(), score: z.int(), entry })),
      'Their best in each mode, daily runs included.',
    ),
    streak: z.int(),
    podiums: described(
      z.array(
        z.extend(z.pick(cup, { id: true, title: true, from: true, to: true }), { rank: z.int() }),
      ),
      'Their places from 1 to 3 in final cups, the latest first.',
    ),
    days: described(
      z.array(z.object({ game: z.string(), day: z.iso.date(), rank: z.int(), players: z.int() })),
      'Their daily ranks of the last four weeks, the latest first.',
    ),
    headToHead: described(
      z.optional(z.object({ wins: z.int(), losses: z.int(), draws: z.int() })),
      "The caller's results against them, on the daily boards that both have played.",
    ),
  }),
  // Strict, because a misspelt field would otherwise change nothing and say that it had.
  PlayerChange: z
    .strictObject(moderation, mustBe('an object with only "hidden" and "name"'))
    .check(z.refine((change) => Object.keys(change).length > 0, 'must hold "hidden" or "name"')),
  Player: player,
  PlayerPage: z.object({ players: z.array(player), next }),
  PlayerEntries: z.object({
    entries: described(z.array(markedEntry), "The latest 200. A hidden player's have the rank 0."),
  }),
};

export const playersQuerySchema = z.object({
  ...paging,
  q: described(
    z._default(z.string(A_SEARCH).check(z.maxLength(400, A_SEARCH)), ''),
    'Part of a name or of a user header.',
  ),
});

export const ownEntryQuerySchema = z.object({
  seed: z.string(mustBe("a run's seed")).check(z.regex(SEED_PATTERN, mustBe("a run's seed"))),
});

export type Profile = Output<typeof profile>;
export type ProfileChange = Output<typeof playerSchemas.ProfileChange>;
export type ExportedProfile = Output<typeof exportedProfileSchema>;
export type PlayerKey = Output<typeof playerSchemas.PlayerKey>;
export type KeyHolder = Output<typeof playerSchemas.KeyHolder>;
export type OwnEntry = Output<typeof playerSchemas.OwnEntry>;
export type PlayerDetails = Output<typeof playerSchemas.PlayerDetails>;
export type Me = Output<typeof playerSchemas.Me>;
export type Player = Output<typeof player>;
export type PlayerChange = Output<typeof playerSchemas.PlayerChange>;
export type PlayerSettings = Output<typeof playerSettingsSchema>;
export type PlayerPage = Output<typeof playerSchemas.PlayerPage>;
export type PlayerEntries = Output<typeof playerSchemas.PlayerEntries>;
