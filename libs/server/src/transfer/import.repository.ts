import type { PlayerSettings } from '@breakroom/contract';
import {
  Database,
  addEntries,
  addModeration,
  currentIdOf,
  erase,
  inChunks,
  plansFor,
  rememberRemoved,
  type Candidates,
  type Db,
  type Plan,
} from '@breakroom/storage';
import { Injectable } from '@nestjs/common';

/** What becomes of one entry. */
export type Outcome = 'imported' | 'known' | 'removed';

@Injectable()
export class ImportRepository {
  constructor(private readonly database: Database) {}

  async addEntries(
    db: Db,
    candidates: Candidates,
    onPlan?: (plan: Plan) => void,
  ): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    await addEntries(db, candidates, (plan) => {
      outcomes.push(...outcomesOf(plan));
      onPlan?.(plan);
    });
    return outcomes;
  }

  /** What `addEntries` would give, with nothing stored. */
  async previewEntries(candidates: Candidates, onPlan?: (plan: Plan) => void): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for await (const plan of plansFor(this.database.slowRead, candidates)) {
      outcomes.push(...outcomesOf(plan));
      onPlan?.(plan);
    }
    return outcomes;
  }

  /** Erases the entries with the keys `erased`, and bars all of `removed`. Returns how many went. */
  async applyRemovals(
    db: Db,
    removed: readonly string[],
    erased: readonly string[],
  ): Promise<number> {
    const count = await erase(db, { keys: erased });
    await rememberRemoved(db, removed);
    return count;
  }

  async countEntries(keys: readonly string[]): Promise<number> {
    let count = 0;
    for await (const chunk of inChunks(keys)) {
      const rows = await this.database.slowRead
        .selectFrom('breakroom_entries')
        .select('id')
        .where('entry_key', 'in', chunk)
        .execute();
      count += rows.length;
    }
    return count;
  }

  /**
   * The part of an export's settings that is new here. `overrides` says whether they count for a player
   * who has some here. `arriving` are the players whose entries a dry run would have added.
   */
  async newSettings(
    all: readonly PlayerSettings[],
    overrides: boolean,
    arriving = new Set<string>(),
    db = this.database.slowRead,
  ): Promise<PlayerSettings[]> {
    const news: PlayerSettings[] = [];
    for (const { hidden, name, ...settings } of all) {
      const id = await currentIdOf(db, settings.id);
      const own = await db
        .selectFrom('breakroom_players')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirst();
      if (!overrides && (own?.hidden ?? null) !== null) continue;
      // An old export must not bring back the name that was given to a player who has been erased.
      const hasEntries = !!own?.entries || !!own?.changed_at || arriving.has(id);
      const change = {
        ...(hidden && !own?.hidden && { hidden }),
        ...(name && name !== own?.given_name && hasEntries && { name }),
      };
      if (Object.keys(change).length > 0) news.push({ id, ...change });
    }
    return news;
  }

  async addSettings(db: Db, all: readonly PlayerSettings[]): Promise<void> {
    for (const settings of all) await addModeration(db, settings);
  }
}

function outcomesOf({ decisions, writes }: Plan): Outcome[] {
  const written = new Set(writes.map(({ record }) => record.id));
  return decisions.map((decision) => {
    if (decision.kind === 'removed') return 'removed';
    return 'id' in decision && written.delete(decision.id) ? 'imported' : 'known';
  });
}
