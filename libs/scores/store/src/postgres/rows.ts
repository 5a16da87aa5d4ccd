import type { Entry } from '@breakroom/scores/contract';
import { digest, nameKey, signedInKey } from '../keys';
import { publicEntry } from '../plan';
import type { Owner, ScoreRecord } from '../score-store';

export const COLUMNS = 'id, game, day, name, player, score, date, seed, verified';
/** A board's order. */
export const PLACE = 'deficit, date, id';

export interface ScoreRow {
  readonly id: string;
  readonly game: string;
  readonly day: string;
  readonly name: string;
  readonly player: string | null;
  /** The driver gives a bigint as text. */
  readonly score: string;
  readonly date: Date;
  readonly seed: string | null;
  readonly verified: boolean;
}

export function recordOf({
  id,
  game,
  day,
  name,
  player,
  score,
  date,
  seed,
}: ScoreRow): ScoreRecord {
  return {
    id,
    game,
    day: day === '' ? undefined : day,
    name,
    player: player ?? undefined,
    score: Number(score),
    date: date.toISOString(),
    seed: seed ?? undefined,
  };
}

export function entryOf(row: ScoreRow, rank: number | string): Entry {
  return publicEntry(recordOf(row), Number(rank), row.verified);
}

/** Collects a statement's values, so that none is ever part of its text. */
export class Parameters {
  readonly values: unknown[] = [];

  add(value: unknown): string {
    return `$${this.values.push(value)}`;
  }

  ownedBy(owner: Owner): string {
    return 'name' in owner
      ? `name_key = ${this.add(digest(nameKey(owner.name)))}`
      : `player_key = ${this.add(digest(signedInKey(owner.player)))}`;
  }
}
