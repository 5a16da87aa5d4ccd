import type { Entry, PlayerSettings } from '@breakroom/contract';
import {
  Database,
  RECORD_COLUMNS,
  inChunks,
  recordOf,
  tryStateOf,
  type FullRecord,
  type Which,
} from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { ENTRY_COLUMNS, ORDER, entryOf, selectedBy, type Selection } from '../scores/entry-sql';

const ROWS_AT_A_TIME = 500;
const KEYS_AT_A_TIME = 10_000;
/** A longer run is fetched by itself. */
const MAX_INPUTS_IN_ROW = 16_000;

/** An entry as an administrator sees it. A hidden player's has the rank 0. */
export type Standing = Entry & { readonly player: string | null };

/** Reads a page at a time, and holds nothing open in between, so a slow download holds nothing up. */
@Injectable()
export class ExportRepository {
  constructor(private readonly database: Database) {}

  /** Each selected entry once. One that changes meanwhile comes as it was or as it is. */
  async *records(selection: Selection): AsyncGenerator<FullRecord> {
    for (let after: string | undefined = ''; after !== undefined;) {
      const page = await this.withRuns(
        sql`${selectedBy(selection)} and id > ${after}`,
        MAX_INPUTS_IN_ROW,
      );
      for (const { isTooLong, ...full } of page)
        yield* isTooLong ? await this.withRuns(sql`id = ${full.record.id}`, 2 ** 30) : [full];
      after = page[ROWS_AT_A_TIME - 1]?.record.id;
    }
  }

  /** The selected entries, board by board and best first. */
  async *standings(selection: Selection): AsyncGenerator<Standing> {
    const entries = this.database.slowRead.selectFrom('breakroom_entries');
    const boards = await entries
      .select(['game', 'day'])
      .distinct()
      .where(selectedBy(selection))
      .orderBy('game')
      .orderBy('day')
      .execute();
    for (const { game, day } of boards) {
      // A board's ranks are taken at one moment, so that a raise cannot make a page skip an entry.
      const { rows: places } = await sql<{ id: string; rank: number }>`
        select id, case when hidden then 0 else place end as rank from (
          select id, hidden, ${selectedBy(selection)} as is_selected,
            row_number() over (partition by hidden order by ${ORDER}) as place
          from breakroom_entries where game = ${game} and day = ${day}
        ) as ranked where is_selected order by hidden, place`.execute(this.database.slowRead);
      for await (const chunk of inChunks(places)) {
        const ids = chunk.map(({ id }) => id);
        const rows = await entries
          .select([...ENTRY_COLUMNS, 'player'])
          .where('id', 'in', ids)
          .execute();
        const byId = new Map(rows.map((row) => [row.id, row]));
        for (const { id, rank } of chunk) {
          const row = byId.get(id);
          if (row) yield { ...entryOf(row, rank), player: row.player };
        }
      }
    }
  }

  async removedKeys(): Promise<string[]> {
    const keys: string[] = [];
    for (let count = KEYS_AT_A_TIME; count === KEYS_AT_A_TIME;) {
      const rows = await this.database.slowRead
        .selectFrom('breakroom_removed')
        .selectAll()
        .where('entry_key', '>', keys.at(-1) ?? '')
        .orderBy('entry_key')
        .limit(KEYS_AT_A_TIME)
        .execute();
      keys.push(...rows.map((row) => row.entry_key));
      count = rows.length;
    }
    return keys;
  }

  /** Everyone whom an administrator has set anything for, or only those with a selected entry. */
  async playerSettings(selection?: Selection): Promise<PlayerSettings[]> {
    const db = this.database.slowRead;
    let players = db
      .selectFrom('breakroom_players')
      .select(['id', 'hidden', 'given_name'])
      .where('hidden', 'is not', null);
    if (selection)
      players = players.where(
        'id',
        'in',
        db.selectFrom('breakroom_entries').select('player_id').where(selectedBy(selection)),
      );
    const rows = await players.orderBy('id').execute();
    return rows.map(({ id, hidden, given_name }) => ({ id, hidden: !!hidden, name: given_name }));
  }

  private async withRuns(
    which: Which,
    maxLength: number,
  ): Promise<(FullRecord & { isTooLong: boolean })[]> {
    const db = this.database.slowRead;
    const page = db
      .selectFrom('breakroom_entries')
      .selectAll()
      .where(which)
      .orderBy('id')
      .limit(ROWS_AT_A_TIME);
    const rows = await db
      .selectFrom(page.as('entry'))
      .leftJoin('breakroom_replays as run', (join) =>
        join.onRef('run.entry_key', '=', 'entry.entry_key').on('verified', '=', true),
      )
      .select(RECORD_COLUMNS.map((column) => `entry.${column}` as const))
      .select([
        'rules',
        'try_state',
        sql<string | null>`case when length <= ${maxLength} then inputs end`.as('inputs'),
      ])
      .orderBy('id')
      .execute();
    return rows.map(({ rules, inputs, try_state, ...row }) => ({
      record: recordOf(row),
      replay: rules === null || inputs === null ? undefined : { rules, inputs },
      try: try_state === null ? undefined : tryStateOf(try_state, row.date),
      isTooLong: rules !== null && inputs === null,
    }));
  }
}
