import { runSql, startPostgres } from '@breakroom/testing/postgres';
import { startBreakroom, type Breakroom } from '@breakroom/testing/site';
import { alternate, figure, median, millisecondsOf, report } from '../measure';
import { SMALL_HEAP } from './load';

const SIZES = [100_000, 1_000_000];
const ENTRIES_A_PLAYER = 20;
const DAYS = 365;
const MAX_RATIO = 20;
const DATE = '2020-01-01T00:00:00.000Z';

/**
 * In SQL, as importing a million takes minutes. It must do what `addEntries` does. Player 0 has the lowest scores, whose ranks cost
 * most, and a year of daily entries. A prime scatters the scores over the table, as time would.
 */
const fillWith = (size: number) => `
  insert into breakroom_entries
    (id, game, day, name, shown_name, score, negated_score, score_range, date, verified, hidden, best, entry_key, player_id, name_key)
  select id, '2048', day, name, name, score, -score,
    case when day = '' then 1 - (score / width + 1) * width else -${Number.MAX_SAFE_INTEGER} end,
    '${DATE}', false, false, day = '' and (score + 1) % ${ENTRIES_A_PLAYER} = 0, md5(id), key, key
  from (
    select 'e' || score as id, '' as day, score
    from generate_series(0::bigint, ${size - 1}) as n, lateral (select n * 7919 % ${size} as score) as s
    union all
    select 'd' || n, (current_date - n)::text, 1 from generate_series(1, ${DAYS}) as n
  ) as entries,
  lateral (select 'player ' || score / ${ENTRIES_A_PLAYER} as name) as named,
  lateral (select left(encode(sha256(('name ' || name)::bytea), 'hex'), 32) as key) as keyed,
  lateral (select 1 << greatest(0, length(ltrim(score::bit(32)::text, '0')) - 8) as width) as ranged;
  insert into breakroom_players (id, name, entries, last_seen, search_text, public_id)
    select player_id, name, count(*), '${DATE}', name, md5(name) from breakroom_entries group by 1, 2;
  insert into breakroom_score_ranges
    select game, score_range, count(*) from breakroom_entries where day = '' group by 1, 2`;

const LOW_CURSOR = Buffer.from(`1000 ${DATE} e`).toString('base64url');
const QUERIES = {
  "each player's best": 'games/2048/scores?distinct=true&limit=25',
  'their last page': `games/2048/scores?distinct=true&limit=25&cursor=${LOW_CURSOR}`,
  "the last player's best": 'games/2048/scores?distinct=true&limit=1&name=Player%200',
  'the last page': `games/2048/scores?limit=25&cursor=${LOW_CURSOR}`,
  'the last entry': 'scores/e0',
  'its neighbours': 'scores/e0/around',
  'a streak': 'games/2048/streak?name=Player%200',
};

const timeOf = (site: Breakroom, path: string) => async () => {
  const times = [];
  for (let count = 0; count < 7; count++) {
    times.push(
      await millisecondsOf(async () => {
        const reply = await site.callApi(path);
        if (reply.status || reply.entries?.length === 0)
          throw new Error(`${path}: ${JSON.stringify(reply)}`);
      }),
    );
  }
  return median(times);
};

export async function benchQueries() {
  const postgres = await startPostgres();
  for (const size of SIZES) {
    const url = await postgres.newDatabase();
    const site = await startBreakroom(['--database-url', url], SMALL_HEAP);
    await runSql(url, fillWith(size));
    await runSql(url, 'vacuum analyze');

    const paths = ['games/2048/scores', ...Object.values(QUERIES)];
    const [top, ...times] = await alternate(...paths.map((path) => timeOf(site, path)));
    report(`PostgreSQL, ${figure(size)} entries: the top 10`, `${figure(top!)} ms`);
    for (const [index, name] of Object.keys(QUERIES).entries()) {
      const ratio = times[index]! / top!;
      const hasTarget = size === SIZES[0];
      report(
        `The same: ${name}`,
        `${figure(times[index]!)} ms, ${figure(ratio)}×`,
        hasTarget ? `${MAX_RATIO}×` : '',
        !hasTarget || ratio <= MAX_RATIO,
      );
    }
    await site.dispose();
  }
  await postgres.dispose();
}
