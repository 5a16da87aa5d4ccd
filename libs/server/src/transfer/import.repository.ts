import type { ImportResult, PlayerSettings } from '@breakroom/contract';
import {
  Database,
  addEntries,
  erase,
  inChunks,
  moderatePlayer,
  plansFor,
  rememberRemoved,
  type Candidates,
  type Db,
  type Plan,
} from '@breakroom/storage';
import { Injectable } from '@nestjs/common';

@Injectable()
export class ImportRepository {
  constructor(private readonly database: Database) {}

  async addEntries(db: Db, candidates: Candidates): Promise<ImportResult> {
    let result = { imported: 0, skipped: 0 };
    await addEntries(db, candidates, (plan) => (result = withPlan(result, plan)));
    return result;
  }

  /** What `addEntries` would give, with nothing stored. */
  async previewEntries(candidates: Candidates): Promise<ImportResult> {
    let result = { imported: 0, skipped: 0 };
    for await (const plan of plansFor(this.database.slowRead, candidates))
      result = withPlan(result, plan);
    return result;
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

  /** `overrides` says whether they replace what an administrator has set here. */
  async adoptSettings(db: Db, settings: PlayerSettings, overrides: boolean): Promise<void> {
    const own = await db
      .selectFrom('breakroom_players')
      .select(['entries', 'hidden'])
      .where('id', '=', settings.id)
      .executeTakeFirst();
    if (!overrides && (own?.hidden ?? null) !== null) return;
    // An old export must not bring back the name that was given to a player who has been erased.
    if (own?.entries) await moderatePlayer(db, settings);
    else if (settings.hidden) await moderatePlayer(db, { id: settings.id, hidden: true });
  }
}

function withPlan({ imported, skipped }: ImportResult, { decisions, writes }: Plan): ImportResult {
  return {
    imported: imported + writes.length,
    skipped: skipped + decisions.length - writes.length,
  };
}
