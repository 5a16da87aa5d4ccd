import type { AuditEvent, PlayerSettings, Tournament } from '@breakroom/contract';
import { sql } from 'kysely';
import { digest, nameKey } from '../keys';
import {
  MAX_AUDIT_EVENTS,
  withChange,
  type Erasure,
  type OfficeSetup,
  type OfficeStore,
  type PlayerSummary,
} from '../office';
import type { Database, Query } from './database';
import { tables, type ScoreRow } from './tables';

/** A change that may go over a whole table, made between two batches of submissions. */
type Change = <Result>(work: (query: Query) => Promise<Result>) => Promise<Result>;

const SETTINGS = tables.selectFrom('breakroom_players').select(['id', 'hidden', 'name']);

export class PostgresOffice implements OfficeStore {
  constructor(
    private readonly database: Database,
    private readonly change: Change,
  ) {}

  async players(): Promise<PlayerSummary[]> {
    const rows = await this.database.query(
      sql<ScoreRow & { player_key: string; names: string[]; entries: number }>`
        select p.*, latest.name, latest.player, latest.team from (
          select player_key, count(*)::int as entries, max(date) as date, array_agg(distinct name) as names
          from breakroom_scores group by player_key
        ) as p, lateral (
          select * from breakroom_scores as s where (s.player_key, s.date) = (p.player_key, p.date) limit 1
        ) as latest`,
    );
    return rows.map(({ player_key: id, name, player, team, names, entries, date }) => ({
      id,
      name,
      player: player ?? undefined,
      team: team ?? undefined,
      names,
      entries,
      lastSeen: date.toISOString(),
    }));
  }

  async setup(): Promise<OfficeSetup> {
    const [players, cups] = await Promise.all([
      this.database.query(SETTINGS.orderBy('id')),
      this.database.query(tables.selectFrom('breakroom_cups').select('cup').orderBy('number')),
    ]);
    return { players, cups: cups.map(({ cup }) => cup) };
  }

  changePlayers(changes: readonly PlayerSettings[]): Promise<void> {
    return this.change(async (query) => {
      for (const change of changes) {
        const [known] = await query(SETTINGS.where('id', '=', change.id));
        await applySettings(query, withChange(known, change));
      }
    });
  }

  addTournaments(tournaments: readonly Tournament[]): Promise<void> {
    return this.change(async (query) => {
      for (const cup of tournaments)
        await query(
          sql`insert into breakroom_cups (id, cup) values (${cup.id}, ${JSON.stringify(cup)})
            on conflict do nothing`,
        );
    });
  }

  async removeTournament(id: string): Promise<boolean> {
    const removal = tables.deleteFrom('breakroom_cups').where('id', '=', id).returning('id');
    return (await this.change((query) => query(removal))).length > 0;
  }

  async countEntries(keys: readonly string[]): Promise<number> {
    const [row] = await this.database.query(
      sql<{
        count: number;
      }>`select count(*)::int from breakroom_scores where entry_key = any(${keys})`,
    );
    return row?.count ?? 0;
  }

  erase(erasure: Erasure): Promise<number> {
    const isErased =
      'playerId' in erasure
        ? sql`player_key = ${erasure.playerId}`
        : sql`entry_key = any(${erasure.keys})`;
    return this.change(async (query) => {
      const players = await query(
        sql<{ id: string; player: string | null; entries: number }>`with gone as (
            delete from breakroom_scores where ${isErased} returning entry_key, player_key, player
          ), remembered as (
            insert into breakroom_removed select entry_key from gone on conflict do nothing
          )
          select player_key as id, max(player) as player, count(*)::int as entries from gone group by 1`,
      );
      // A player may have settings and no entries.
      if ('playerId' in erasure) players.push({ id: erasure.playerId, player: null, entries: 0 });
      await query(
        sql`with gone as (
            select * from json_to_recordset(${JSON.stringify(players)}) as p (id text, player text)
            where not exists (select from breakroom_scores where player_key = p.id)
          ), settings as (
            delete from breakroom_players where id in (select id from gone)
          )
          update breakroom_audit set who = gone.id from gone where who = gone.player`,
      );
      return players.reduce((sum, { entries }) => sum + entries, 0);
    });
  }

  async auditEvents(): Promise<AuditEvent[]> {
    const rows = await this.database.query(
      tables.selectFrom('breakroom_audit').select(['who', 'event']).orderBy('number', 'desc'),
    );
    return rows.map(({ who, event }) => ({ who, ...event }));
  }

  addAuditEvent({ who, ...event }: AuditEvent): Promise<void> {
    return this.change(async (query) => {
      await query(
        sql`insert into breakroom_audit (who, event) values (${who}, ${JSON.stringify(event)})`,
      );
      await query(
        sql`delete from breakroom_audit where number in (
          select number from breakroom_audit order by number desc offset ${MAX_AUDIT_EVENTS})`,
      );
    });
  }
}

/** Each entry carries its player's settings, so that reading a board needs no join. */
async function applySettings(query: Query, { id, hidden, name }: PlayerSettings): Promise<void> {
  const keyOf = (shown: string): string => digest(nameKey(shown));
  await query(
    sql`insert into breakroom_players values (${id}, ${hidden}, ${name}, ${name ? keyOf(name) : null})
      on conflict (id) do update
      set (hidden, name, name_key) = (excluded.hidden, excluded.name, excluded.name_key)`,
  );
  // The update below puts back the bests of a player who is shown.
  await query(sql`delete from breakroom_bests where player_key = ${id}`);
  const own = tables
    .selectFrom('breakroom_scores')
    .select('name')
    .distinct()
    .where('player_key', '=', id);
  const keys = (await query(own)).map((row) => ({ ...row, key: keyOf(name ?? row.name) }));
  await query(
    sql`update breakroom_scores as s set hidden = ${hidden}, shown_name = ${name}, name_key = named.key
      from json_to_recordset(${JSON.stringify(keys)}) as named (name text, key text)
      where s.player_key = ${id} and s.name = named.name`,
  );
}
