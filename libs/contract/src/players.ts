import * as z from 'zod/mini';
import { described, mustBe, nameField, type Output } from './fields';
import { MAX_GIVEN_NAME_LENGTH } from './name';
import { next, paging } from './query-fields';
import { entry } from './scores';

const A_SEARCH = mustBe('text of up to 400 characters');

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
  id: z.string().check(z.regex(/^[0-9a-f]{32}$/)),
  ...moderation,
});

export const playerSchemas = {
  Me: z.object({
    player: described(z.nullable(z.string()), 'An opaque id, if the proxy sent a user header.'),
    formerPlayer: described(
      z.optional(z.string()),
      'What releases 1 and 2 gave as `player`, for an address with capital letters.',
    ),
    name: described(z.nullable(z.string()), 'The name, if the proxy sent a name header.'),
  }),
  // Strict, because a misspelt field would otherwise change nothing and say that it had.
  PlayerChange: z
    .strictObject(moderation, mustBe('an object with only "hidden" and "name"'))
    .check(z.refine((change) => Object.keys(change).length > 0, 'must hold "hidden" or "name"')),
  Player: player,
  PlayerPage: z.object({ players: z.array(player), next }),
  PlayerEntries: z.object({
    entries: described(z.array(entry), "The latest 200. A hidden player's have the rank 0."),
  }),
};

export const playersQuerySchema = z.object({
  ...paging,
  q: described(
    z._default(z.string(A_SEARCH).check(z.maxLength(400, A_SEARCH)), ''),
    'Part of a name or of a user header.',
  ),
});

export type Me = Output<typeof playerSchemas.Me>;
export type Player = Output<typeof player>;
export type PlayerChange = Output<typeof playerSchemas.PlayerChange>;
export type PlayerSettings = Output<typeof playerSettingsSchema>;
export type PlayerPage = Output<typeof playerSchemas.PlayerPage>;
export type PlayerEntries = Output<typeof playerSchemas.PlayerEntries>;
