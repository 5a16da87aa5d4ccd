import { Database, upsert, type ChatPostRow, type Db } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';

/** Longer than any occasion is news, so none is posted twice. */
const KEPT_MS = 30 * 86_400_000;

export type PlannedPost = Pick<ChatPostRow, 'id' | 'type' | 'subject' | 'due_at'>;
export type SendOutcome = Pick<ChatPostRow, 'state' | 'answer'> & { readonly next_at?: string };

/** The posts that wait and that were sent, which every replica shares. */
@Injectable()
export class ChatRepository {
  constructor(private readonly database: Database) {}

  /** Newest first. */
  latest(limit: number): Promise<ChatPostRow[]> {
    return this.database.read
      .selectFrom('breakroom_chat_posts')
      .selectAll()
      .orderBy('due_at', 'desc')
      .orderBy('id')
      .limit(limit)
      .execute();
  }

  lastMorningSent(): Promise<ChatPostRow | undefined> {
    return this.database.read
      .selectFrom('breakroom_chat_posts')
      .selectAll()
      .where('type', '=', 'morning')
      .where('state', '=', 'sent')
      .where('due_at', '<=', new Date().toJSON())
      .orderBy('due_at', 'desc')
      .executeTakeFirst();
  }

  async hasAnyonePlayedSince(time: string): Promise<boolean> {
    const players = await this.database.read
      .selectFrom('breakroom_players')
      .select('id')
      .where('last_seen', '>', time)
      .where('entries', '>', 0)
      .where(sql<boolean>`hidden is not true`)
      .limit(1)
      .execute();
    return players.length > 0;
  }

  async leaders(): Promise<Map<string, { public_id: string; since: string }>> {
    const rows = await this.database.read
      .selectFrom('breakroom_chat_leaders')
      .selectAll()
      .execute();
    return new Map(rows.map((row) => [row.game, row]));
  }

  setLeader(game: string, publicId: string, record?: PlannedPost): Promise<void> {
    const leader = { game, public_id: publicId, since: new Date().toJSON() };
    return this.change(async (db) => {
      await upsert(db, 'breakroom_chat_leaders', 'game', [leader]);
      if (record) await insert(db, waiting(record));
    });
  }

  /** A post that is known already stays as it is. */
  async add(posts: readonly PlannedPost[], outcome?: SendOutcome): Promise<void> {
    if (posts.length === 0) return;
    await this.change(async (db) => {
      for (const post of posts)
        await insert(db, { ...waiting(post), ...(outcome && { ...outcome, attempts: 1 }) });
      const oldest = new Date(Date.now() - KEPT_MS).toJSON();
      await db.deleteFrom('breakroom_chat_posts').where('due_at', '<', oldest).execute();
    });
  }

  /** Takes the first post that waits, if its time has come, and keeps other replicas off it until `until`. */
  async claim(until: string): Promise<ChatPostRow | undefined> {
    if (!(await firstReady(this.database.read))) return undefined;
    return this.change(async (db) => {
      const post = await firstReady(db);
      return (
        post &&
        db
          .updateTable('breakroom_chat_posts')
          .set({ next_at: until, attempts: post.attempts + 1 })
          .where('id', '=', post.id)
          .returningAll()
          .executeTakeFirst()
      );
    });
  }

  async settle(id: string, outcome: SendOutcome): Promise<void> {
    await this.change((db) =>
      db.updateTable('breakroom_chat_posts').set(outcome).where('id', '=', id).execute(),
    );
  }

  async remove(id: string): Promise<void> {
    await this.change((db) => db.deleteFrom('breakroom_chat_posts').where('id', '=', id).execute());
  }

  private change<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.database.write(work, { kind: 'change' });
  }
}

function waiting(post: PlannedPost): ChatPostRow {
  return { ...post, state: 'waiting', attempts: 0, next_at: post.due_at, answer: null };
}

async function insert(db: Db, post: ChatPostRow): Promise<void> {
  await db
    .insertInto('breakroom_chat_posts')
    .values(post)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Posts go in order, so one that is being sent or has been told to wait holds up the rest. */
async function firstReady(db: Db): Promise<ChatPostRow | undefined> {
  const now = new Date().toJSON();
  const post = await db
    .selectFrom('breakroom_chat_posts')
    .selectAll()
    .where('state', '=', 'waiting')
    .where('due_at', '<=', now)
    .orderBy('due_at')
    // A result is due with its morning's post, and comes first.
    .orderBy(sql`type = 'morning'`)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return post && post.next_at <= now ? post : undefined;
}
