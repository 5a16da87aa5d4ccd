// Databases and exports hold these digests, so how they are made must not change.
import { normaliseName } from '@breakroom/contract';
import { boardKey, isDaily } from '@breakroom/engine';
import { hash, randomUUID } from 'node:crypto';
import type { ScoreRecord } from './record';

type Poster = Pick<ScoreRecord, 'name' | 'player'>;

const ID_LENGTH = 16;
const DIGEST_LENGTH = 32;

/** Equal for two entries by the same player. */
export function playerKey({ name, player }: Poster): string {
  return player === undefined ? `name ${normaliseName(name)}` : `player ${player}`;
}

/** Names a player to administrators and in the audit log, without their name or header. */
export function playerIdOf(poster: Poster): string {
  return digest(playerKey(poster));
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
  if (isDaily(record)) return `${boardKey(record)} ${playerKey(record)}`;
  const { id, game, seed } = record;
  return seed === undefined ? `id ${id}` : `${game} seed ${seed}`;
}

export function entryKey(record: ScoreRecord): string {
  return digest(describeKey(record));
}

export function digest(text: string): string {
  return hash('sha256', text).slice(0, DIGEST_LENGTH);
}

export function idFrom(text: string): string {
  return digest(text).slice(0, ID_LENGTH);
}

export function newId(): string {
  return idFrom(randomUUID());
}
