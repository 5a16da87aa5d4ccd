import type { AuditEvent, Entry, Tournament } from '@breakroom/contract';
import {
  Kysely,
  PostgresDialect,
  sql,
  type CompiledQuery,
  type Expression,
  type SqlBool,
} from 'kysely';
import { digest, nameKey, signedInKey } from '../keys';
import { publicEntry } from '../plan';
import type { Owner, ScoreRecord, Selection } from '../store';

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
  readonly team: string | null;
  readonly shown_name: string | null;
  readonly hidden: boolean;
}

export interface Tables {
  breakroom_scores: ScoreRow & Record<'entry_key' | 'player_key' | 'name_key', string>;
  breakroom_bests: Pick<ScoreRow, 'id' | 'game' | 'day'>;
  breakroom_revisions: Pick<ScoreRow, 'game' | 'day'> & { revision: string };
  breakroom_players: { id: string; hidden: boolean; name: string | null };
  breakroom_cups: { id: string; number: string; cup: Tournament };
  breakroom_audit: { number: string; who: string; event: Omit<AuditEvent, 'who'> };
  breakroom_replays: { id: string; rules: number; inputs: string };
  breakroom_removed: { entry_key: string };
}

/** The column that holds minus the score. Its name is released, so other replicas may rely on it. */
export const NEGATED_SCORE = sql`deficit`;
/** A board's order. It all ascends, so a place in it compares as one row. */
export const ORDER = sql`${NEGATED_SCORE}, date, id`;

/** Builds typed statements. `Database` runs them, so this has no connections of its own. */
export const tables = new Kysely<Tables>({
  dialect: new PostgresDialect({ pool: () => Promise.reject(new Error('Use Database.query.')) }),
});

export interface Statement<Row> {
  compile(builder: typeof tables): CompiledQuery<Row>;
}
export type Query = <Row>(statement: Statement<Row>) => Promise<Row[]>;

export function ownedBy(owner: Owner): Expression<SqlBool> {
  if ('player' in owner) return sql`player_key = ${digest(signedInKey(owner.player))}`;
  // Without sign-on, a player who was renamed still asks by their own name.
  const key = digest(nameKey(owner.name));
  return sql`(name_key = ${key} or player_key = ${key})`;
}

export function selectedBy({
  id,
  game,
  name,
  player,
  playerId,
  since,
}: Selection = {}): Expression<SqlBool> {
  const conditions: Expression<SqlBool>[] = [sql`true`];
  if (id !== undefined) conditions.push(sql`id = ${id}`);
  if (game !== undefined) conditions.push(sql`game = ${game}`);
  if (since !== undefined) conditions.push(sql`date >= ${since}`);
  if (name !== undefined) conditions.push(ownedBy({ name }));
  if (playerId !== undefined) conditions.push(sql`player_key = ${playerId}`);
  if (player !== undefined) {
    conditions.push(sql`player_key = any(${[signedInKey(player), nameKey(player)].map(digest)})`);
  }
  return sql`${sql.join(conditions, sql` and `)}`;
}

export function recordOf(row: ScoreRow): ScoreRecord {
  const { id, game, day, name, player, team, score, date, seed } = row;
  return {
    id,
    game,
    day: day === '' ? undefined : day,
    name,
    player: player ?? undefined,
    team: team ?? undefined,
    score: Number(score),
    date: date.toISOString(),
    seed: seed ?? undefined,
  };
}

export function entryOf(row: ScoreRow, rank: number | string): Entry {
  return publicEntry(recordOf(row), Number(rank), row.verified, row.shown_name ?? row.name);
}
