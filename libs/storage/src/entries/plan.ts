import { sql } from 'kysely';
import type { Db } from '../tables';
import { entryKey, idKey, newId, otherKeys, identityText } from './keys';
import { RECORD_COLUMNS, recordOf, tryStateOf, type FullRecord, type ScoreRecord } from './record';

export type Decision =
  | { readonly kind: 'created' | 'raised' | 'unchanged'; readonly id: string }
  /** Another player holds its key, or an administrator has removed it. */
  | { readonly kind: 'taken' | 'removed' }
  /** Its try has changed since the post was compared with it. */
  | { readonly kind: 'overtaken' };

export interface Write extends FullRecord {
  readonly key: string;
  readonly isNew: boolean;
}

export interface Plan {
  /** One for each candidate, in order. */
  readonly decisions: readonly Decision[];
  /** At most one for each entry. */
  readonly writes: readonly Write[];
}

/** Gives candidates the outcomes that they would have in turn. It writes nothing. */
export async function planEntries(db: Db, candidates: readonly FullRecord[]): Promise<Plan> {
  const keyed = candidates.map((full) => {
    const { record, undatedId, barredBy = [] } = full;
    const key = entryKey(record);
    const allKeys = [
      key,
      ...otherKeys(record),
      ...barredBy,
      ...(undatedId ? [idKey(undatedId)] : []),
    ];
    return { ...full, key, allKeys };
  });
  const keys = keyed.map(({ key }) => key);
  const ids = keyed.flatMap(({ record, undatedId }) => [record.id, undatedId ?? []].flat());
  const [rows, removedRows, tryTexts, imported] = await Promise.all([
    db
      .selectFrom('breakroom_entries')
      .select([...RECORD_COLUMNS, 'entry_key', 'verified'])
      .where((eb) => eb('entry_key', 'in', keys).or('id', 'in', ids))
      .execute(),
    db
      .selectFrom('breakroom_removed')
      .selectAll()
      .where(
        'entry_key',
        'in',
        keyed.flatMap(({ allKeys }) => allKeys),
      )
      .execute(),
    readTryTexts(
      db,
      keyed.flatMap((full) => ((full.try ?? full.follows) ? full.key : [])),
    ),
    readImported(
      db,
      candidates.flatMap((full) => (full.earlierTwins === undefined ? [] : full.record)),
    ),
  ]);

  const stored = new Map(rows.map((row) => [row.entry_key, row]));
  const takenIds = new Set(rows.map(({ id }) => id));
  const removed = new Set(removedRows.map((row) => row.entry_key));
  const writes = new Map<string, Write>();

  const decisions = keyed.map(({ record: offered, allKeys, undatedId, ...rest }): Decision => {
    const { key, replay, earlierTwins } = rest;
    const row = stored.get(key);
    const write = (record: ScoreRecord): void => {
      writes.set(key, { ...rest, record, isNew: !row });
    };
    const known = writes.get(key)?.record ?? (row && recordOf(row));
    if (!known && allKeys.some((any) => removed.has(any))) return { kind: 'removed' };
    const revision = known
      ? (writes.get(key)?.try ?? tryStateOf(tryTexts.get(key), known.date)).revision
      : 0;
    if ((rest.follows ?? revision) !== revision) return { kind: 'overtaken' };
    if (!known) {
      // A row whose date was not read got the time of its import, which is later than its own.
      const undated = undatedId && stored.get(idKey(undatedId));
      if (undated && offered.date <= undated.date) {
        const dated = { ...recordOf(undated), date: offered.date };
        if (offered.date < undated.date)
          writes.set(undated.entry_key, { key: undated.entry_key, record: dated, isNew: false });
        return { kind: 'unchanged', id: undated.id };
      }
      // The other way round, a row with no date is the entry that was imported with one.
      const twin =
        earlierTwins === undefined
          ? undefined
          : imported.filter(({ name, score }) => name === offered.name && score === offered.score)[
              earlierTwins
            ];
      if (twin) return { kind: 'unchanged', id: twin.id };
      // An entry with no seed is known by its id alone, so under another it would come twice.
      if (takenIds.has(offered.id) && offered.seed === undefined) return { kind: 'taken' };
      // A daily entry's key changes when its player is renamed.
      if (
        offered.day &&
        rows.some(
          ({ id, game, day }) => id === offered.id && game === offered.game && day === offered.day,
        )
      )
        return { kind: 'taken' };
      const id = takenIds.has(offered.id) ? newId() : offered.id;
      takenIds.add(id);
      write({ ...offered, id });
      return { kind: 'created', id };
    }
    if (identityText(known) !== identityText(offered)) return { kind: 'taken' };

    const { score, date, seed, team = known.team } = offered;
    // A try can grow, or end, with no change of score.
    const isLaterTry =
      (rest.try?.revision ?? 0) > revision && (!!rest.follows || score === known.score);
    if (replay && (score > known.score || isLaterTry)) {
      write({ ...known, score, date, seed, team });
      return { kind: 'raised', id: known.id };
    }
    const hasLostReplay = !writes.has(key) && !row?.verified;
    if (replay && score === known.score && hasLostReplay) write({ ...known, seed });
    return { kind: 'unchanged', id: known.id };
  });
  return { decisions, writes: [...writes.values()] };
}

async function readTryTexts(db: Db, keys: readonly string[]): Promise<Map<string, string | null>> {
  if (keys.length === 0) return new Map();
  const rows = await db
    .selectFrom('breakroom_replays')
    .select(['entry_key', 'try_state'])
    .where('entry_key', 'in', keys)
    .execute();
  return new Map(rows.map((row) => [row.entry_key, row.try_state]));
}

/** The entries with no run that have the scores of these rows, which are all of one list. */
async function readImported(
  db: Db,
  rows: readonly ScoreRecord[],
): Promise<Pick<ScoreRecord, 'id' | 'name' | 'score'>[]> {
  if (!rows[0]) return [];
  return (
    db
      .selectFrom('breakroom_entries')
      .select(['id', 'name', 'score'])
      .where('game', '=', rows[0].game)
      .where('day', '=', '')
      // This lets the board's index find the scores.
      .where(sql<boolean>`hidden in (true, false)`)
      .where(
        'negated_score',
        'in',
        rows.map(({ score }) => -score),
      )
      .where(
        'name',
        'in',
        rows.map(({ name }) => name),
      )
      .where('seed', 'is', null)
      .execute()
  );
}
