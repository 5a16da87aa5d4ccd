import { digest, seedKey } from '../keys';
import type { ScoreRecord } from '../store';
import { keyOf, keyText, parseKey, type ReplayKey } from './replay-line';
import type { ReplayLog } from './replay-log';

export interface UnusedReplays {
  /** Their entries were raised or removed. */
  readonly outdated: Set<string>;
  /** Their entries have gone some other way, as by a hand edit, and may yet come back. */
  readonly strays: Set<string>;
}

/** The keys of the log's lines that belong to no entry. */
export function findUnusedReplays(
  log: ReplayLog,
  records: readonly ScoreRecord[],
  removedKeys: ReadonlySet<string>,
): UnusedReplays {
  const withoutScore = (key: ReplayKey): string => keyText({ ...key, score: 0 });
  const verified = records.filter((record) => log.has(record)).map(keyOf);
  const scores = new Map(verified.map((key) => [withoutScore(key), key.score]));

  const unused: UnusedReplays = { outdated: new Set(), strays: new Set() };
  for (const text of log.keys()) {
    const key = parseKey(text);
    const score = scores.get(withoutScore(key)) ?? -1;
    if (score === key.score) continue;
    const isRemoved = !key.entry && removedKeys.has(digest(seedKey(key.game, key.seed ?? '')));
    unused[score > key.score || isRemoved ? 'outdated' : 'strays'].add(text);
  }
  return unused;
}
