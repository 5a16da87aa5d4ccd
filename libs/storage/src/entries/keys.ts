// Databases and exports hold these digests, so how they are made must not change.
import { normaliseName } from '@breakroom/contract';
import { boardKey, isDaily } from '@breakroom/engine';
import { hash, randomUUID } from 'node:crypto';
import type { ScoreRecord } from './record';

type Poster = Pick<ScoreRecord, 'name' | 'player'>;

const ID_LENGTH = 16;
const DIGEST_LENGTH = 32;

/** Equal for two entries by the same player. */
export function identityText({ name, player }: Poster): string {
  return spelledIdentity({ name, player: player && foldHeader(player) });
}

/** A user header that holds an `@` matches in any letter case. */
export function foldHeader(header: string): string {
  if (!header.includes('@')) return header;
  // The round trip keeps look-alikes apart, such as the Kelvin sign, whose lower case is a plain k.
  return header.replace(/\p{Lu}/gu, (letter) =>
    letter.toLowerCase().toUpperCase() === letter ? letter.toLowerCase() : letter,
  );
}

/** Names a player to administrators and in the audit log, without their name or header. */
export function playerIdOf(poster: Poster): string {
  return digest(identityText(poster));
}

/** The id that releases 1 and 2 gave to this spelling of a user header, if it is not today's. */
export function formerIdOf(poster: Poster): string | undefined {
  const { player } = poster;
  return player && player !== foldHeader(player) ? digest(spelledIdentity(poster)) : undefined;
}

export function signedInId(player: string): string {
  return playerIdOf({ name: '', player });
}

/** Equal for two spellings of a name. It is also the id of whoever posts under it without sign-on. */
export function nameKey(name: string): string {
  return playerIdOf({ name });
}

/** What a board has only one entry for: a seed on an all-time board, and a player on a daily one. */
export function describeKey(record: ScoreRecord): string {
  if (isDaily(record)) return `${boardKey(record)} ${spelledIdentity(record)}`;
  const { id, game, seed } = record;
  return seed === undefined ? `id ${id}` : `${game} seed ${seed}`;
}

export function entryKey(record: ScoreRecord): string {
  return digest(describeKey(record));
}

/** The key of an entry that has no seed. */
export function idKey(id: string): string {
  return digest(`id ${id}`);
}

/** The keys that an entry could come back under: from a CSV, which has no seeds, or in another spelling. */
export function otherKeys(record: ScoreRecord): string[] {
  const { id, player } = record;
  const isRespelled = player && isDaily(record) && player !== foldHeader(player);
  return [idKey(id), ...(isRespelled ? [entryKey({ ...record, player: foldHeader(player) })] : [])];
}

/** Release 2 kept no ids of erased entries, so this stands for all of a player's rows in an old CSV. */
export function erasedKey(playerId: string): string {
  return digest(`erased ${playerId}`);
}

export function erasedKeys(poster: Poster): string[] {
  return [playerIdOf(poster), formerIdOf(poster) ?? []].flat().map(erasedKey);
}

/** Stands for a deleted tournament among the removed keys. */
export function cupKey(id: string): string {
  return digest(`cup ${id}`);
}

export function digest(text: string): string {
  return hash('sha256', text).slice(0, DIGEST_LENGTH);
}

export function idFrom(text: string): string {
  return digest(text).slice(0, ID_LENGTH);
}

export function newPublicId(): string {
  return digest(randomUUID());
}

export function newId(): string {
  return idFrom(randomUUID());
}

function spelledIdentity({ name, player }: Poster): string {
  return player === undefined ? `name ${normaliseName(name)}` : `player ${player}`;
}
