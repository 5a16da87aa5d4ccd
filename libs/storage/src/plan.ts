import { boardOf } from '@breakroom/engine';
import type { Entry, ImportResult } from '@breakroom/contract';
import { entryKey, newId, playerIdOf, playerKey } from './keys';
import type {
  FullRecord,
  ScoreRecord,
  ShownRecord,
  Standing,
  SubmitOutcome,
  VerifiedScore,
} from './store';
import { teamOf } from './team';

/** What a store holds already. */
export interface StoredEntries {
  find(key: string): ScoreRecord | undefined;
  hasId(id: string): boolean;
  isRemoved(key: string): boolean;
  hasReplay(record: ScoreRecord): boolean;
}

type Decision =
  | { readonly kind: 'created' | 'raised' | 'unchanged'; readonly record: ScoreRecord }
  | { readonly kind: 'taken' | 'removed' };

export interface Plan {
  /** One for each candidate, in order. */
  readonly decisions: readonly Decision[];
  /** At most one for each entry. */
  readonly writes: readonly FullRecord[];
}

export function candidateOf({ run, name, player, team, date, day }: VerifiedScore): FullRecord {
  const { game, rules, seed, inputs, score } = run;
  return {
    record: { id: newId(), game, day, name, player, team, score, date, seed },
    replay: { rules, inputs },
  };
}

/** Gives candidates the outcomes that they would have in turn. Both stores decide with this. */
export function planWrites(candidates: readonly FullRecord[], stored: StoredEntries): Plan {
  const writes = new Map<string, FullRecord>();
  const newIds = new Set<string>();

  const decisions = candidates.map(({ record: offered, replay }): Decision => {
    const key = entryKey(offered);
    const known = writes.get(key)?.record ?? stored.find(key);
    if (!known) {
      if (stored.isRemoved(key)) return { kind: 'removed' };
      const isIdTaken = newIds.has(offered.id) || stored.hasId(offered.id);
      // An entry with no seed is known by its id alone, so under another it would come twice.
      if (isIdTaken && offered.seed === undefined) return { kind: 'taken' };
      const record = isIdTaken ? { ...offered, id: newId() } : offered;
      newIds.add(record.id);
      writes.set(key, { record, replay });
      return { kind: 'created', record };
    }
    if (playerKey(known) !== playerKey(offered)) return { kind: 'taken' };
    if (replay && offered.score === known.score && !writes.has(key) && !stored.hasReplay(known)) {
      // The entry has lost its replay, and gets it back.
      writes.set(key, { record: { ...known, seed: offered.seed }, replay });
    }
    if (!replay || offered.score <= known.score) return { kind: 'unchanged', record: known };

    const { score, date, seed, team = known.team } = offered;
    const record = { ...known, score, date, seed, team };
    writes.set(key, { record, replay });
    return { kind: 'raised', record };
  });
  return { decisions, writes: [...writes.values()] };
}

export function outcomesOf(
  { decisions }: Plan,
  entryOf: (record: ScoreRecord) => Entry,
): SubmitOutcome[] {
  return decisions.map((decision) =>
    'record' in decision ? { kind: decision.kind, entry: entryOf(decision.record) } : decision,
  );
}

/** What an import has done so far, with one more plan. */
export function addToResult(result: ImportResult, { decisions, writes }: Plan): ImportResult {
  return {
    imported: result.imported + writes.length,
    skipped: result.skipped + decisions.length - writes.length,
  };
}

/** What anyone may see of a record. `name` differs from its own if its player was renamed. */
export function publicEntry(
  record: ScoreRecord,
  rank: number,
  verified: boolean,
  name = record.name,
): Entry {
  const { id, score, date } = record;
  const team = teamOf(record);
  return { id, ...boardOf(record), rank, name, score, date, verified, ...(team && { team }) };
}

export function shownRecord(record: ScoreRecord, name = record.name): ShownRecord {
  const { id, game, day, score, date } = record;
  return { id, game, day, name, team: teamOf(record), score, date, playerKey: playerKey(record) };
}

export function standingOf(record: ScoreRecord, entry: Entry): Standing {
  return { ...entry, player: record.player, playerId: playerIdOf(record) };
}
