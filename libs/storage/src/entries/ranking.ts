// What is stored so that a rank or a cup need not read whole boards. Every write keeps it true.
import type { Board } from '@breakroom/engine';
import { sql, type Expression, type SqlBool } from 'kysely';
import { inChunks } from '../chunks';
import type { Db } from '../tables';

/** A condition on `breakroom_entries`. */
export type Which = Expression<SqlBool>;

/** A try that is kept, and is on no board yet. */
export const IS_SCORELESS_TRY = sql<boolean>`(verified and score = 0)`;

/** A range holds the scores that share this many leading binary digits, so it is under 1% wide. */
const RANGE_DIGITS = 8;

/**
 * The first `negated_score` of a score's range. A rank is the stored counts of the ranges above,
 * plus a count within its own. A daily board is small, so all of it is one range.
 */
export function rangeOf({ day }: Board, score: number): number {
  if (day) return -Number.MAX_SAFE_INTEGER;
  const width = 2 ** Math.max(0, score.toString(2).length - RANGE_DIGITS);
  return 1 - (Math.floor(score / width) + 1) * width;
}

/** Adds entries to the counts of their ranges, or with -1 takes them off, before they change. */
export async function countInRanges(db: Db, which: Which, sign: 1 | -1): Promise<void> {
  await sql`insert into breakroom_score_ranges as ranges (game, score_range, entries)
    select game, score_range, ${sql.lit(sign)} * count(*) from breakroom_entries
    where ${which} and length(day) = 0 and not hidden group by game, score_range
    on conflict (game, score_range) do update set entries = ranges.entries + excluded.entries`.execute(
    db,
  );
}

/** Sets `best` on the all-time entries of these players. */
export async function markBests(db: Db, playerIds: Iterable<string>): Promise<void> {
  for await (const ids of inChunks(playerIds)) {
    await sql`update breakroom_entries set best = not best where id in (
      select id from (
        select id, best, hidden,
          row_number() over (partition by player_id, game order by negated_score, date, id) as place
        from breakroom_entries where player_id in (${sql.join(ids)}) and day = ''
      ) as own where best <> (place = 1 and not hidden))`.execute(db);
  }
}

/** Tells every replica that these daily boards have changed. Left out, any may have. */
export async function reviseBoards(
  db: Db,
  boards: readonly Board[] = [{ game: '' }],
): Promise<void> {
  if (boards.length === 0) return;
  await db
    .insertInto('breakroom_boards')
    .values(boards.map(({ game, day = '' }) => ({ game, day, revision: 1 })))
    .onConflict((conflict) =>
      conflict
        .columns(['day', 'game'])
        .doUpdateSet({ revision: sql`breakroom_boards.revision + 1` }),
    )
    .execute();
}
