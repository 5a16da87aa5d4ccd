// Settles whose each post is. It runs in the posts' own transaction, so no claim or rename comes between.
import {
  entryKey,
  foldHeader,
  playerIdOf,
  readPlayers,
  recordOf,
  RECORD_COLUMNS,
  type Db,
  type FullRecord,
  type ScoreRecord,
} from '@breakroom/storage';

export interface Post extends FullRecord {
  readonly keyDigest?: string | null;
  /** The name is the sign-on proxy's. */
  readonly isNameGiven?: boolean;
}

export type PosterFault = 'name-taken' | 'unknown-key';

/** Each post under its player's own name and team, or why it is not theirs to send. */
export async function asStoredPlayers(
  db: Db,
  posts: Post[],
): Promise<(FullRecord | PosterFault)[]> {
  const [playerOf, spelled] = await Promise.all([
    readPlayers(
      db,
      posts.map(({ record }) => playerIdOf(record)),
    ),
    inStoredSpelling(db, posts),
  ]);
  return spelled.map(({ record, keyDigest = null, isNameGiven, ...run }) => {
    const { key_digest, own_name, own_team } = playerOf(playerIdOf(record));
    const needsKey = record.player === undefined && !isNameGiven;
    if (needsKey && keyDigest !== key_digest) return keyDigest ? 'unknown-key' : 'name-taken';
    const name = isNameGiven ? record.name : (own_name ?? record.name);
    return { record: { ...record, name, team: record.team ?? own_team ?? undefined }, ...run };
  });
}

/**
 * A daily entry's key has the user header as it was spelt, because earlier releases stored one for
 * each spelling. So a post takes the spelling of its player's best entry on that board.
 */
async function inStoredSpelling(db: Db, posts: Post[]): Promise<Post[]> {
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
