import type { Entry } from '@breakroom/contract';
import {
  Database,
  addEntries,
  entryKey,
  foldHeader,
  playerIdOf,
  recordOf,
  RECORD_COLUMNS,
  within,
  type Db,
  type Decision,
  type FullRecord,
  type ScoreRecord,
} from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { setImmediate } from 'node:timers/promises';
import { ENTRY_COLUMNS, ORDER, OWN_PLACE, entryOf, rankAt } from './entry-sql';

/** Past this, the player is told to try again, and their browser keeps the score until then. */
const MAX_WAIT_MS = 10_000;
const MAX_BATCH = 500;

/** It has no entry if another player holds its key, or an administrator has removed it. */
export interface PostOutcome {
  readonly kind: Decision['kind'];
  readonly entry?: Entry;
}

interface WaitingPost {
  readonly post: FullRecord;
  readonly resolve: (outcome: PostOutcome) => void;
  readonly reject: (error: unknown) => void;
}

/** Posts that arrive during a write share the next one, and so share its wait for the disk. */
@Injectable()
export class PostingRepository {
  private readonly waiting = new Set<WaitingPost>();
  private isWriting = false;

  constructor(private readonly database: Database) {}

  async save(post: FullRecord): Promise<PostOutcome> {
    let waiting: WaitingPost | undefined;
    const outcome = new Promise<PostOutcome>((resolve, reject) =>
      this.waiting.add((waiting = { post, resolve, reject })),
    );
    if (!this.isWriting) void this.writeWaiting();
    try {
      return await within(MAX_WAIT_MS, 'Cannot store a score', () => outcome);
    } finally {
      if (waiting) this.waiting.delete(waiting);
    }
  }

  private async writeWaiting(): Promise<void> {
    this.isWriting = true;
    while (this.waiting.size > 0) {
      const batch = [...this.waiting].slice(0, MAX_BATCH);
      for (const waiting of batch) this.waiting.delete(waiting);
      const failAll = (error: unknown): void => {
        for (const { reject } of batch) reject(error);
      };
      const decisions: Decision[] = [];
      const posts = batch.map(({ post }) => post);
      await this.database
        .write(
          async (db) =>
            addEntries(db, await inStoredSpelling(db, posts), (plan) =>
              decisions.push(...plan.decisions),
            ),
          {
            kind: 'post',
          },
        )
        // The next batch does not wait while these ranks are counted.
        .then(() => void this.answer(batch, decisions).catch(failAll), failAll);
    }
    this.isWriting = false;
  }

  private async answer(
    batch: readonly WaitingPost[],
    decisions: readonly Decision[],
  ): Promise<void> {
    const entries = await this.findPosted(
      decisions.flatMap((decision) => ('id' in decision ? decision.id : [])),
    );
    for (const [index, decision] of decisions.entries()) {
      batch[index]?.resolve({
        kind: decision.kind,
        entry: 'id' in decision ? entries.get(decision.id) : undefined,
      });
      // The next batch needs a turn of the event loop for each statement, and a burst would starve it.
      await setImmediate();
    }
  }

  /** A hidden player's entry has the rank that it would have if they alone were shown again. */
  private async findPosted(ids: readonly string[]): Promise<Map<string, Entry>> {
    if (ids.length === 0) return new Map();
    const ownHidden = sql`(select count(*) from breakroom_entries
      where player_id = entry.player_id and day = entry.day and game = entry.game and (${ORDER}) <= ${OWN_PLACE.order})`;
    const rank = sql<number>`${rankAt(OWN_PLACE)} + case when hidden then ${ownHidden} else 0 end`;
    const rows = await this.database.read
      .selectFrom('breakroom_entries as entry')
      .select([...ENTRY_COLUMNS, rank.as('rank')])
      .where('id', 'in', ids)
      .execute();
    return new Map(rows.map((row) => [row.id, entryOf(row, row.rank)]));
  }
}

/**
 * A daily entry's key has the user header as it was spelt, because earlier releases stored one for
 * each spelling. So a post takes the spelling of its player's best entry on that board.
 */
async function inStoredSpelling(db: Db, posts: FullRecord[]): Promise<FullRecord[]> {
  const mayDiffer = ({ day, player }: ScoreRecord): boolean => !!day && !!player?.includes('@');
  const records = posts.map(({ record }) => record).filter(mayDiffer);
  if (records.length === 0) return posts;
  const rows = await db
    .selectFrom('breakroom_entries')
    .select(RECORD_COLUMNS)
    .where('player_id', 'in', records.map(playerIdOf))
    .where(
      'day',
      'in',
      records.map(({ day = '' }) => day),
    )
    .orderBy('score')
    .execute();
  const keyOf = (record: ScoreRecord): string =>
    entryKey({ ...record, player: foldHeader(record.player ?? '') });
  const spellings = new Map(
    [...records, ...rows.map(recordOf)].map((record) => [keyOf(record), record.player]),
  );
  return posts.map(({ record, ...rest }) => ({
    ...rest,
    record: mayDiffer(record) ? { ...record, player: spellings.get(keyOf(record)) } : record,
  }));
}
