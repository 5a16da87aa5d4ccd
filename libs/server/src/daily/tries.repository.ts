import type { Mark, MarkedEntry, TryState } from '@breakroom/contract';
import type { DailyBoard, Run } from '@breakroom/engine';
import {
  Database,
  entryKey,
  foldHeader,
  tryStateOf,
  type ScoreRecord,
  type Which,
} from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { GameCatalogue } from '../games/game-catalogue';
import { ENTRY_COLUMNS, OWN_PLACE, entryOf, rankAt } from '../scores/entry-sql';

const MAX_MARKED_ENTRIES = 200;

/** A player's entry on a daily board. */
export interface StoredTry extends Pick<ScoreRecord, 'score' | 'date' | 'seed'> {
  /** An imported entry may have none. */
  readonly replay?: Pick<Run, 'rules' | 'inputs'>;
  readonly state: TryState;
}

@Injectable()
export class TriesRepository {
  constructor(
    private readonly database: Database,
    private readonly games: GameCatalogue,
  ) {}

  async find({ game, day }: DailyBoard, playerId: string): Promise<StoredTry | undefined> {
    const row = await this.database.read
      .selectFrom('breakroom_entries as entry')
      .leftJoin('breakroom_replays as run', 'run.entry_key', 'entry.entry_key')
      .select(['entry.score', 'date', 'seed', 'rules', 'inputs', 'try_state'])
      .where('player_id', '=', playerId)
      .where('day', '=', day)
      .where('game', '=', game)
      // Earlier releases stored an entry for each spelling of an address. The best one counts.
      .orderBy('entry.score', 'desc')
      .executeTakeFirst();
    if (!row) return undefined;
    const { score, date, seed, rules, inputs, try_state } = row;
    const replay = rules === null || inputs === null ? undefined : { rules, inputs };
    return { score, date, seed: seed ?? undefined, replay, state: tryStateOf(try_state, date) };
  }

  /** Whether their try on this board has been removed or erased, which does not give them another. */
  async wasRemoved(
    board: DailyBoard,
    { name, player }: Pick<ScoreRecord, 'name' | 'player'>,
  ): Promise<boolean> {
    const key = entryKey({
      ...board,
      name,
      player: player && foldHeader(player),
      id: '',
      score: 0,
      date: '',
    });
    const removed = this.database.read.selectFrom('breakroom_removed').selectAll();
    return !!(await removed.where('entry_key', '=', key).executeTakeFirst());
  }

  /** A player's latest entries, for an administrator. One that is on no board has the rank 0. */
  async markedEntries(playerId: string, which: Which = sql`true`): Promise<MarkedEntry[]> {
    const db = this.database.slowRead;
    const latest = db
      .selectFrom('breakroom_entries')
      .select('id')
      .where('player_id', '=', playerId)
      .where(which)
      .orderBy('date', 'desc')
      .orderBy('id')
      .limit(MAX_MARKED_ENTRIES);
    const rows = await db
      .selectFrom('breakroom_entries as entry')
      .select([
        ...ENTRY_COLUMNS,
        sql<number>`case when hidden then 0 else ${rankAt(OWN_PLACE)} end`.as('rank'),
        sql<
          string | null
        >`(select try_state from breakroom_replays where entry_key = entry.entry_key)`.as(
          'try_state',
        ),
        TWIN_DATE.as('twin_date'),
      ])
      .where('id', 'in', latest)
      .orderBy('date', 'desc')
      .orderBy('id')
      .execute();
    return rows.map((row) => {
      const entry = entryOf(row, row.rank);
      if (!entry.day) return entry;
      const { startedAt, posts, hasSecondRun } = tryStateOf(row.try_state, row.date);
      const mayBeChance = this.games.modes.some(
        ({ rules, hasFewChoices }) => hasFewChoices && rules.id === row.game,
      );
      const marks: (Mark | false)[] = [
        posts === 1 && 'sent-whole',
        !!hasSecondRun && 'second-run',
        !mayBeChance && row.twin_date !== null && row.twin_date < row.date && 'same-inputs',
      ];
      return { ...entry, startedAt, marks: marks.filter((mark) => mark !== false) };
    });
  }
}

/** When another player first reached this score on the board of `entry`, with the same inputs. */
const TWIN_DATE = sql<string | null>`case when entry.day <> '' and entry.score > 0 then (
  select min(other.date) from breakroom_entries as other
    join breakroom_replays as theirs on theirs.entry_key = other.entry_key
    join breakroom_replays as own on own.entry_key = entry.entry_key
  where other.game = entry.game and other.day = entry.day and other.hidden in (true, false)
    and other.negated_score = entry.negated_score and other.player_id <> entry.player_id
    and theirs.inputs = own.inputs) end`;
