import { inject } from '@angular/core';
import { Saves, type SaveFormat, type SaveSlot } from '@breakroom/browser';
import * as z from 'zod/mini';

const text = z.optional(z.string());

const ownPlayerSchema = z.object({
  /** As it was typed. It may not be claimed yet. */
  name: text,
  key: text,
  /** The server's last word. */
  profile: z.optional(z.object({ id: z.string(), name: z.string(), team: text })),
  /** Who was signed in when it gave that profile. */
  signedInAs: text,
  /** A profile that has been erased, or whose key was replaced elsewhere. */
  goneId: text,
  /** The name that the key holds, until it is joined to an account. */
  keyName: text,
  hasDeclinedJoin: z.optional(z.boolean()),
  /** Sent to replace the key, with no reply yet. */
  nextKey: text,
});

export type OwnPlayer = z.output<typeof ownPlayerSchema>;

export const OWN_PLAYER: SaveFormat<OwnPlayer> = {
  version: 2,
  migrations: { 1: (fields) => fields },
  schema: ownPlayerSchema,
};

const localPlayersSchema = z.object({
  current: z.string(),
  players: z.array(z.object({ id: z.string(), name: z.string(), profileId: z.string() })),
});

export type LocalPlayers = z.output<typeof localPlayersSchema>;

/** The people who share this browser without sign-on. The first has the id ''. */
export function injectLocalPlayersSlot(): SaveSlot<LocalPlayers> {
  return inject(Saves).slot('local-players', { version: 1, schema: localPlayersSchema });
}
