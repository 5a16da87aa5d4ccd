import type { Entry } from '@breakroom/contract';
import { boardKey, isDaily } from '@breakroom/engine';
import {
  Database,
  addEntries,
  within,
  type Db,
  type Decision,
  type ScoreRecord,
} from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { setImmediate } from 'node:timers/promises';
import { BoardsRepository } from '../daily/boards.repository';
import { ENTRY_COLUMNS, OWN_RANK, entryOf } from './entry-sql';
import { asStoredPlayers, type Post, type PosterFault } from './posters';

/** Past this, the player is told to try again, and their browser keeps the score until then. */
const MAX_WAIT_MS = 10_000;
const MAX_BATCH = 500;

type BoardFault = 'closed' | 'wrong-seed' | 'daily-seed';
type Verdict = Decision | { readonly kind: PosterFault | BoardFault };

/** It has no entry if the post is refused. */
export interface PostOutcome {
  readonly kind: Verdict['kind'];
  readonly entry?: Entry;
}

interface WaitingPost {
  readonly post: Post;
  readonly resolve: (outcome: PostOutcome) => void;
  readonly reject: (error: unknown) => void;
}

/** Posts that arrive during a write share the next one, and so share its wait for the disk. */
@Injectable()
export class PostingRepository {
  private readonly waiting = new Set<WaitingPost>();
  private isWriting = false;

  constructor(
    private readonly database: Database,
    private readonly boards: BoardsRepository,
  ) {}

  async save(post: Post): Promise<PostOutcome> {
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
      const posts = batch.map(({ post }) => post);
      await this.database
        .write((db) => this.store(db, posts), { kind: 'post' })
        // The next batch does not wait while these ranks are counted.
        .then((verdicts) => void this.answer(batch, verdicts).catch(failAll), failAll);
    }
    this.isWriting = false;
  }

  private async store(db: Db, posts: Post[]): Promise<Verdict[]> {
    const [owned, faultOf] = await Promise.all([
      asStoredPlayers(db, posts),
      this.checkBoards(db, posts),
    ]);
    const settled = owned.map((post) =>
      typeof post === 'string' ? post : (faultOf(post.record) ?? post),
    );
    const decisions: Decision[] = [];
    const accepted = settled.filter((post) => typeof post !== 'string');
    await addEntries(db, accepted, (plan) => decisions.push(...plan.decisions));
    return settled.flatMap((post): Verdict[] =>
      typeof post === 'string' ? [{ kind: post }] : decisions.splice(0, 1),
    );
  }

  /** In the transaction, because a board may close, or an import change its seed, while a post waits. */
  private async checkBoards(
    db: Db,
    posts: Post[],
  ): Promise<(record: ScoreRecord) => BoardFault | undefined> {
    const records = posts.map(({ record }) => record);
    const daily = new Map(records.filter(isDaily).map((board) => [boardKey(board), board]));
    const [barred, found] = await Promise.all([
      this.boards.dailySeedsAmong(
        db,
        records.flatMap(({ day, seed }) => (day ? [] : (seed ?? []))),
      ),
      Promise.all(
        [...daily].map(async ([key, board]) => [key, await this.boards.find(board, db)] as const),
      ),
    ]);
    const stored = new Map(found);
    return (record) => {
      const board = stored.get(boardKey(record));
      if (!board) return barred.has(record.seed ?? '') ? 'daily-seed' : undefined;
      if (board.isClosed) return 'closed';
      return board.seed === record.seed ? undefined : 'wrong-seed';
    };
  }

  private async answer(
    batch: readonly WaitingPost[],
    decisions: readonly Verdict[],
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

  private async findPosted(ids: readonly string[]): Promise<Map<string, Entry>> {
    if (ids.length === 0) return new Map();
    const rows = await this.database.read
      .selectFrom('breakroom_entries as entry')
      .select([...ENTRY_COLUMNS, OWN_RANK.as('rank')])
      .where('id', 'in', ids)
      .execute();
    return new Map(rows.map((row) => [row.id, entryOf(row, row.rank)]));
  }
}
