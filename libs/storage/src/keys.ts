import { boardKey, isDaily } from '@breakroom/engine';
import { normaliseName } from '@breakroom/contract';
import { hash, randomUUID } from 'node:crypto';
import type { ScoreRecord } from './store';

const ID_LENGTH = 16;
const DIGEST_LENGTH = 32;

/** Equal for two entries by the same player. */
export function playerKey({ name, player }: Pick<ScoreRecord, 'name' | 'player'>): string {
  return player === undefined ? nameKey(name) : signedInKey(player);
}

/** Names a player to administrators and in the audit log, without their name or header. */
export function playerIdOf(record: Pick<ScoreRecord, 'name' | 'player'>): string {
  return digest(playerKey(record));
}

export function nameKey(name: string): string {
  return `name ${normaliseName(name)}`;
}

export function signedInKey(player: string): string {
  return `player ${player}`;
}

/** A key has one entry: a seed on an all-time board, and a player on a daily one. */
export function entryKey(record: ScoreRecord): string {
  if (isDaily(record)) return `${boardKey(record)} ${playerKey(record)}`;
  const { id, game, seed } = record;
  return seed === undefined ? `id ${id}` : seedKey(game, seed);
}

export function seedKey(game: string, seed: string): string {
  return `${game} seed ${seed}`;
}

/** Remembers a key without the name in it. Stores hold these, so the method must not change. */
export function digest(key: string): string {
  return hash('sha256', key).slice(0, DIGEST_LENGTH);
}

export function idFrom(text: string): string {
  return digest(text).slice(0, ID_LENGTH);
}

export function newId(): string {
  return idFrom(randomUUID());
}
