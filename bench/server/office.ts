import { ADMIN_TOKEN, startBreakroom, type Breakroom } from '@breakroom/testing/site';
import { DatabaseSync } from '@photostructure/sqlite';
import { hash } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { alternate, figure, median, millisecondsOf, report } from '../measure';
import { BOARD_PATH, NO_LIMIT, SMALL_HEAP, newSubmissions } from './load';
import { DAILY_GAMES, writeOldOffice } from './old-office';
import { peakMemoryOf, slowestReadDuring } from './watch';

const FLAGS = [...NO_LIMIT, '--time-zone', 'UTC'];
const MAX_STALL_MS = 250;
const KILL_TIMES_MS = [2000, 8000, 25_000];
const headers = { 'X-Admin-Token': ADMIN_TOKEN, 'Content-Type': 'application/json' };

const idOf = (person: number) => hash('sha256', `player person${person}@example.com`).slice(0, 32);
const sizeOf = (site: Breakroom, name: string) =>
  statSync(join(site.folder, name), { throwIfNoEntry: false })?.size ?? 0;

async function call(site: Breakroom, method: string, path: string, body?: object) {
  const response = await fetch(`${site.url}api/v1/${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path}: ${text}`);
  return text;
}

async function untilSnapshot(site: Breakroom) {
  while (sizeOf(site, 'snapshot.sqlite') === 0 || sizeOf(site, 'snapshot.sqlite.tmp') > 0)
    await setTimeout(50);
}

/** Upgrades a folder of release 2, and checks that its export has every entry with its run. */
async function upgraded(days: number, killTimes: number[]) {
  const site = await startBreakroom(FLAGS, SMALL_HEAP);
  await site.stop('SIGTERM');
  const count = writeOldOffice(site.folder, days);
  let kills = 0;
  for (const ms of killTimes) {
    const starting = site.start().catch(() => kills++);
    await setTimeout(ms);
    await site.stop();
    await starting;
  }
  const ms = await millisecondsOf(site.start);
  const peak = peakMemoryOf(site);
  await untilSnapshot(site);
  let runs = 0;
  const exported = await fetch(`${site.url}api/v1/export`, { headers });
  let rest = '';
  for await (const chunk of exported.body!) {
    const parts = (rest + Buffer.from(chunk).toString('latin1')).split('"inputs":');
    runs += parts.length - 1;
    rest = parts.at(-1)!.slice(-10);
  }
  if (runs !== count) throw new Error(`The export does not have ${count} entries with runs.`);
  const megabytes = figure(sizeOf(site, 'breakroom.sqlite') / 1e6);
  report(
    `Upgrading ${figure(count)} entries, after ${kills} kills on the way`,
    `${figure(ms / 1000)} s, ${peak}; a database of ${megabytes} MB`,
  );
  return site;
}

/** What pages and the admin page ask, each where it costs most. */
async function requestsOf(site: Breakroom) {
  const cursor = Buffer.from('9000 2020-01-01T00:00:00.000Z 0').toString('base64url');
  const [{ id }] = (await site.callApi(`games/2048/scores?cursor=${cursor}`)).entries;
  const [{ day }] = (await site.callApi(`admin/players/${idOf(0)}/entries`)).entries.filter(
    (entry: { day?: string }) => entry.day,
  );
  const me = 'name=Person%200';
  const reads = {
    'the top 10': 'games/2048/scores?limit=10',
    "each player's best": 'games/2048/scores?distinct=true',
    'a low page': `games/2048/scores?limit=25&cursor=${cursor}`,
    "a player's entries": `games/2048/scores?${me}`,
    'a daily board': `games/${DAILY_GAMES[0]}/scores?day=${day}`,
    rivals: `games/2048/rivals?${me}&score=0`,
    neighbours: `scores/${id}/around`,
    'a replay': `scores/${id}/replay`,
    'an unbroken streak': `streak?${me}`,
    'a usual streak': 'streak?name=Person%201',
    'the cups': 'cups',
    'a place in the cup': `cups/week?${me}`,
    'a search for players': 'admin/players?q=son%201',
    "the admin's list of a player's entries": `admin/players/${idOf(0)}/entries`,
    'counting before a removal': 'scores?name=Person%201&dryRun=true',
  };
  const posts = newSubmissions(200);
  let count = 0;
  return {
    // A new address each time, so that no kept answer is measured. Admin routes keep none.
    ...Object.fromEntries(
      Object.entries(reads).map(([name, path]) => [
        name,
        () =>
          path.includes('dryRun')
            ? call(site, 'DELETE', path)
            : path.startsWith('admin/')
              ? call(site, 'GET', path)
              : call(site, 'GET', `${path}${path.includes('?') ? '&' : '?'}n=${count++}`),
      ]),
    ),
    'a post': () => call(site, 'POST', 'games/2048/scores', posts.pop()),
    'hiding a player': () =>
      call(site, 'PATCH', `admin/players/${idOf(1)}`, { hidden: count++ % 2 === 0 }),
  } as Record<string, () => Promise<unknown>>;
}

const typical = (request: () => Promise<unknown>) => async () => {
  const times = [];
  for (let count = 0; count < 9; count++) times.push(await millisecondsOf(request));
  return median(times);
};

/** The memory is taken once the server has answered each read and stored a post. */
async function compareStarts(
  name: string,
  site: Breakroom,
  other: Breakroom,
  limits: [number, number],
) {
  const startOf = (one: Breakroom) => () =>
    one.stop('SIGTERM').then(() => millisecondsOf(one.start));
  const [start, otherStart] = await alternate(startOf(site), startOf(other));
  const memoryOf = async (one: Breakroom) => {
    for (const [kind, request] of Object.entries(await requestsOf(one)))
      if (!kind.startsWith('hiding')) await request();
    const metrics = await (await fetch(`${one.url}metrics`)).text();
    return Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)![1]) / 1e6;
  };
  const [memory, otherMemory] = [await memoryOf(site), await memoryOf(other)];
  report(
    `${name}: start-up`,
    `${figure(start)} ms, ${figure(start / otherStart)}×`,
    `${limits[0]}×`,
    start / otherStart <= limits[0],
  );
  report(
    `${name}: memory`,
    `${figure(memory)} MB, ${figure(memory / otherMemory)}×`,
    `${limits[1]}×`,
    memory / otherMemory <= limits[1],
  );
}

/** Copies each daily entry nine times, to earlier days, in SQL because importing them would take long. */
function multiplyDailyEntries(site: Breakroom) {
  const database = new DatabaseSync(join(site.folder, 'breakroom.sqlite'));
  database.exec('pragma cache_size = -1000000');
  for (let copy = 1; copy < 10; copy++) {
    database.exec(`insert into breakroom_entries
      select 'x${copy}' || id, game, date(day, '-${copy * 1099} days'), name, player, team, score, date, seed, false, null,
        'x${copy}' || entry_key, player_id, shown_name, name_key, hidden, best, negated_score, score_range
      from breakroom_entries where day <> '' and id < 'x'`);
  }
  database.close();
}

async function reportStall(name: string, site: Breakroom, work: () => Promise<unknown>) {
  const timing = millisecondsOf(work);
  const slowest = await slowestReadDuring(site, timing);
  report(
    `Three years: ${name}`,
    `${figure((await timing) / 1000)} s; slowest top 10 ${figure(slowest)} ms`,
    `${MAX_STALL_MS} ms`,
    slowest < MAX_STALL_MS,
  );
}

async function reportActivity(site: Breakroom) {
  const cpuMs = async () => {
    const metrics = await (await fetch(`${site.url}metrics`)).text();
    return Number(/^process_cpu_seconds_total (\S+)/m.exec(metrics)![1]) * 1000;
  };
  const from = new Date(Date.now() - 1100 * 86_400_000).toJSON().slice(0, 10);
  const read = () => call(site, 'GET', `admin/activity?from=${from}`);
  const [used] = await alternate(async () => {
    const before = await cpuMs();
    await read();
    return (await cpuMs()) - before;
  });
  const { runs } = JSON.parse(await read());
  report(
    `Three years: activity of ${figure(runs)} runs`,
    `${figure(used)} ms of CPU`,
    '1,000 ms',
    used < 1000,
  );
  await reportStall('its activity', site, read);
}

export async function benchOffice() {
  const [month, years] = [await upgraded(30, []), await upgraded(3 * 365, KILL_TIMES_MS)];
  await compareStarts('Three years, beside a month', years, month, [2, 1.6]);

  const [early, late] = [await requestsOf(month), await requestsOf(years)];
  for (const name of Object.keys(late)) {
    const [before, after] = await alternate(typical(early[name]!), typical(late[name]!));
    report(
      `The same: ${name}`,
      `${figure(after)} ms, ${figure(after / before)}×`,
      '5×',
      after / before <= 5,
    );
  }

  const [afterKill] = await alternate(() => years.stop().then(() => millisecondsOf(years.start)));
  report('Three years: start-up after a kill', `${figure(afterKill / 1000)} s`);

  await years.stop('SIGTERM');
  rmSync(join(years.folder, 'snapshot.sqlite'));
  await years.start();
  await fetch(years.url + BOARD_PATH);
  await reportStall('a snapshot', years, () => untilSnapshot(years));
  await reportActivity(years);
  await reportStall('an erasure', years, () => call(years, 'DELETE', `admin/players/${idOf(2)}`));
  await reportStall('an export', years, async () =>
    (await fetch(`${years.url}api/v1/export`, { headers })).body!.pipeTo(new WritableStream()),
  );

  await years.stop('SIGTERM');
  multiplyDailyEntries(years);
  rmSync(join(years.folder, 'snapshot.sqlite'), { force: true });
  await years.start();
  await untilSnapshot(years);
  await compareStarts('Ten times its daily entries, beside a month', years, month, [2, 1.6]);
  await Promise.all([month.dispose(), years.dispose()]);
}
