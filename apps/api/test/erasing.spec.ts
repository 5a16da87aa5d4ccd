import { play2048 } from '@breakroom/testing';
import { runSql } from '@breakroom/testing/postgres';
import {
  NOW,
  STORES,
  change,
  dailyRun,
  giveSeed,
  findPlayers,
  newFolder,
  postAs,
  problem,
} from '@breakroom/testing/api';
import { cpSync, existsSync, readFileSync, readdirSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { SIGN_ON, flagsFor, startAt, type Server } from './command';

const USER = 'kim.two@example.com';
const NEW_NAME = 'Renamed Two';
const [RAISED, KEPT, DAILY] = [play2048(2, 40), play2048(2, 70), dailyRun(28)];
/** The other two have shorter daily runs, which begin alike. */
const TRACES = [USER, NEW_NAME, RAISED.inputs, KEPT.seed, DAILY.inputs];

interface Place {
  folder: string;
  flags: string[];
}

const newPlace = async (store: string): Promise<Place> => ({
  folder: newFolder(),
  flags: await flagsFor(store),
});
const open = ({ folder, flags }: Place) =>
  startAt(NOW, [...SIGN_ON, '--admins', USER, '--data-dir', folder, ...flags]);

/** Three players who are all called 김민수. The second is renamed, and is an administrator too. */
async function fill(server: Server) {
  await giveSeed(server);
  await postAs(server, 'kim.one', '김민수', play2048(1, 50));
  for (const run of [RAISED, KEPT, DAILY]) await postAs(server, USER, '김민수', run);
  await postAs(server, 'kim.three', '김민수', play2048(3, 60));
  await postAs(server, 'kim.one', '김민수', dailyRun(10));
  await postAs(server, 'kim.three', '김민수', dailyRun(12));
  await change(server, USER, { name: NEW_NAME });
  await server.request('/api/v1/scores?name=nobody', {
    method: 'DELETE',
    headers: { 'X-User': USER },
  });
  const { scores } = (await server.admin('GET', '/export')).body;
  return {
    path: `/admin/players/${(await findPlayers(server, USER))[0].id}`,
    others: byId(scores.filter(({ player }: { player: string }) => player !== USER)),
  };
}

const byId = (scores: { id: string }[]) => scores.toSorted((a, b) => a.id.localeCompare(b.id));
const exported = async (server: Server) => byId((await server.admin('GET', '/export')).body.scores);

async function tracesIn({ folder, flags: [, url] }: Place) {
  const texts: string[] = [];
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    // A draft may be renamed between the listing and the reading.
    try {
      if (statSync(path).isFile()) texts.push(readFileSync(path, 'utf8'));
    } catch (error) {
      if (!name.endsWith('.tmp')) throw error;
    }
  }
  if (url) {
    const tables = await runSql(url, "select tablename from pg_tables where schemaname = 'public'");
    for (const { tablename } of tables)
      texts.push(JSON.stringify(await runSql(url, `select * from ${tablename}`)));
  }
  return TRACES.filter((trace) => texts.some((text) => text.includes(trace)));
}

describe.each(STORES)('on the %s store', (store) => {
  it('erases one of three namesakes from every file and row, and again after a restore', async () => {
    const place = await newPlace(store);
    const first = await open(place);
    const { path, others } = await fill(first);
    const oldExport = JSON.stringify((await first.admin('GET', '/export')).body);
    await first.stop();

    const backup = { folder: newFolder(), flags: [] as string[] };
    cpSync(place.folder, backup.folder, { recursive: true });
    if (store === 'file')
      cpSync(
        join(place.folder, 'highscores.json'),
        join(place.folder, 'highscores.json.edited-20300101T000000000Z'),
      );
    else {
      const url = new URL(place.flags[1]!);
      const name = url.pathname.slice(1);
      await runSql((await flagsFor(store))[1]!, `create database ${name}_backup template ${name}`);
      url.pathname += '_backup';
      backup.flags = ['--database-url', url.href];
    }

    const server = await open(place);
    expect(await tracesIn(place)).toEqual(TRACES);
    expect((await server.admin('DELETE', path)).status).toBe(204);
    expect(await tracesIn(place)).toEqual([]);
    expect(await exported(server)).toEqual(others);
    expect(await server.admin('DELETE', path)).toMatchObject(problem(404, 'no player'));
    await server.admin('POST', '/import', oldExport);
    expect(await tracesIn(place)).toEqual([]);

    const restored = await open(backup);
    expect(await tracesIn(backup)).toEqual(TRACES);
    const newest = JSON.stringify((await server.admin('GET', '/export')).body);
    expect((await restored.admin('POST', '/import?removals=true', newest)).body).toEqual({
      imported: 0,
      skipped: 4,
      removed: 2,
    });
    expect(await tracesIn(backup)).toEqual([]);
    expect(await exported(restored)).toEqual(others);
  });
});

it('finishes an erasure that a kill has cut short, or has not begun it', async () => {
  const original = await newPlace('file');
  const first = await open(original);
  const { path, others } = await fill(first);
  const snapshot = join(original.folder, 'snapshot.sqlite');
  while (!existsSync(snapshot) || !readFileSync(snapshot).includes(NEW_NAME)) await setTimeout(50);
  await first.stop();

  let cutShort = 0;
  for (const killAt of [
    'highscores.json.tmp',
    'highscores.json',
    'snapshot.sqlite-journal',
    'snapshot.sqlite',
  ]) {
    const place = await newPlace('file');
    cpSync(original.folder, place.folder, { recursive: true });
    const server = await open(place);
    const killed = new Promise((resolve) => {
      const watcher = watch(place.folder, (_, name) => {
        if (name !== killAt) return;
        watcher.close();
        resolve(server.stop('SIGKILL'));
      });
    });
    await Promise.all([killed, server.admin('DELETE', path).catch(() => undefined)]);
    const traces = await tracesIn(place);

    const restarted = await open(place);
    const { length } = await exported(restarted);
    expect([others.length, others.length + 2]).toContain(length);
    if (length === others.length && traces.length > 0) cutShort++;
    const { events } = (await restarted.admin('GET', '/admin/audit')).body;
    expect(events[0].what === 'erase').toBe(length === others.length);
    if (length > others.length) await restarted.admin('DELETE', path);
    expect([killAt, await tracesIn(place)]).toEqual([killAt, []]);
    expect(await exported(restarted)).toEqual(others);
    await restarted.stop();
  }
  expect(cutShort).toBeGreaterThan(0);
});
