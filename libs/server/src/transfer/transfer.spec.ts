import { paddedRun, play2048 } from '@breakroom/testing';
import {
  ADMIN_TOKEN,
  STORES,
  findPlayers,
  knownSubmission,
  newFolder,
  newPlace,
  problem,
  scoreFileIn,
} from '@breakroom/testing/api';
import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { startServer } from '../../test/server';

it('exports CSV that Excel opens with Hangul intact and no formula', async () => {
  const server = await startServer();
  const names = ['홍길동', '=1+1', '@a, "b"', 'c;=1+1'];
  const list = names.map((name, index) => ({ name, score: 9 - index, date: '2030-01-31' }));
  await server.admin('POST', '/import?game=2048', JSON.stringify(list));
  const response = await fetch(`${server.url}/api/v1/export?format=csv`, {
    headers: { 'X-Admin-Token': ADMIN_TOKEN },
  });

  expect(response.headers.get('Content-Type')).toBe('text/csv; charset=utf-8');
  expect(
    Buffer.from(await response.arrayBuffer())
      .toString()
      .replace(/^\w{16},/gm, ''),
  ).toBe(
    '\ufeffid,game,day,rank,name,player,score,date,verified,local_date,team\r\n' +
      '2048,,1,홍길동,,9,2030-01-30T15:00:00.000Z,false,2030-01-31 00:00:00,\r\n' +
      "2048,,2,'=1+1,,8,2030-01-30T15:00:00.000Z,false,2030-01-31 00:00:00,\r\n" +
      '2048,,3,"\'@a, ""b""",,7,2030-01-30T15:00:00.000Z,false,2030-01-31 00:00:00,\r\n' +
      '2048,,4,"c;=1+1",,6,2030-01-30T15:00:00.000Z,false,2030-01-31 00:00:00,\r\n',
  );
});

it('takes an import past the size of a submission, and none past --max-storage', async () => {
  const server = await startServer({ maxStorage: 5 * 2 ** 20 });
  const padded = (megabytes: number) => '[{"name":"Ada","score":1}]'.padEnd(megabytes * 2 ** 20);
  expect((await server.admin('POST', '/import?game=2048', padded(4.5))).status).toBe(200);
  expect(await server.admin('POST', '/import?game=2048', padded(5.5))).toMatchObject(
    problem(413, '5 MB'),
  );
});

it('applies no part of an import that does not fit', async () => {
  const server = await startServer({ maxStorage: 300_000 });
  await server.submit(knownSubmission(0));
  const before = (await server.admin('GET', '/export')).body;
  const [{ id }] = await findPlayers(server);
  const scores = Array.from({ length: 2000 }, (_, score) => ({ game: '2048', name: 'Bo', score }));
  const archive = JSON.stringify({ version: 1, players: [{ id, hidden: true }], scores });

  expect(await server.admin('POST', '/import', archive)).toMatchObject(problem(503, 'store'));
  expect((await server.admin('GET', '/export')).body).toEqual(before);
  expect((await server.admin('GET', '/admin/audit')).body.events).toEqual([]);
  expect(await server.database.usage()).toMatchObject({ isFull: false });
});

describe.each(STORES)('on the %s store', (store) => {
  it('takes over a site from a file, with ids, dates, replays and removals', async () => {
    const old = await startServer();
    const { day, seed } = (await old.request('/api/v1/games/2048/daily')).body;
    const [kept, removed] = await Promise.all(
      [0, 1].map((index) => old.submit(knownSubmission(index))),
    );
    await old.submit({ name: 'Ada', day, ...play2048(seed, 20) });
    await old.admin('POST', '/import?game=2048', '[{"name": "홍길동", "score": "900"}]');
    await old.admin('DELETE', `/scores/${removed!.body.id}`);
    const exported = JSON.stringify((await old.admin('GET', '/export')).body);

    const site = await startServer(await newPlace(store));
    expect((await site.admin('POST', '/import', exported)).body).toEqual({
      imported: 3,
      skipped: 0,
    });
    expect((await site.admin('POST', '/import', exported)).body).toEqual({
      imported: 0,
      skipped: 3,
    });
    for (const path of [
      'games/2048/scores',
      `games/2048/scores?day=${day}`,
      `scores/${kept!.body.id}/replay`,
    ]) {
      const { body } = await old.request(`/api/v1/${path}`);
      expect(await site.request(`/api/v1/${path}`)).toMatchObject({ status: 200, body });
    }
    expect((await site.submit(knownSubmission(1))).status).toBe(409);
  });

  it('exports only what the filters select, with ranks on the whole board', async () => {
    const server = await startServer(await newPlace(store));
    const list = JSON.stringify(['Ada', 'Grace'].map((name) => ({ name, score: 5 })));
    for (const game of ['2048', 'finger-wag'])
      await server.admin('POST', `/import?game=${game}`, list);
    const exported = async (query: string) => (await server.admin('GET', `/export?${query}`)).body;

    expect((await exported('game=2048')).scores).toMatchObject(Array(2).fill({ game: '2048' }));
    expect((await exported('since=9999-01-01')).scores).toEqual([]);
    expect(await exported('format=csv&game=finger-wag&name=grace')).toMatch(
      /local_date,team\r\n\w+,finger-wag,,2,Grace,.*\r\n$/,
    );
    expect(await server.admin('GET', '/export?game=chess')).toMatchObject(problem(404, '"game"'));
  });

  it('moves a site that is larger than an import holds in memory, past stalled downloads', async () => {
    const scores = Array.from({ length: 12 }, (_, seed) => {
      const { rules, inputs, ...fields } = paddedRun(seed, 1.5);
      return { game: 'brick-breaker', ...fields, replay: { rules, inputs } };
    });
    const server = await startServer(await newPlace(store));
    const imported = await server.admin('POST', '/import', JSON.stringify({ version: 1, scores }));
    expect(imported.body).toEqual({ imported: 12, skipped: 0 });

    const headers = { 'X-Admin-Token': ADMIN_TOKEN };
    const downloads = [];
    for (let count = 0; count < 12; count++) {
      downloads.push(await fetch(`${server.url}/api/v1/export`, { headers }));
    }
    expect(downloads.map(({ status }) => status)).toEqual([
      ...Array(8).fill(200),
      ...Array(4).fill(503),
    ]);
    expect((await server.submit(knownSubmission(0))).status).toBe(201);
    expect((await server.scores()).entries).toHaveLength(1);

    const bySeed = (entries: typeof scores) =>
      entries.map(({ seed, replay }) => seed + hash('sha1', replay.inputs)).sort();
    expect(bySeed((await downloads.shift()!.json()).scores)).toEqual(bySeed(scores));
    await Promise.all(downloads.map(({ body }) => body!.cancel()));
    await server.stop();
    expect(server.errors).toEqual([]);
  });

  it('takes its own export when an entry names no known game, and says which', async () => {
    const dataDir = newFolder();
    const entry = { game: 'brickbreaker', name: 'Ada', score: 9, date: '2030-01-31T00:00:00.000Z' };
    writeFileSync(scoreFileIn(dataDir), JSON.stringify({ version: 1, scores: [entry] }));
    const old = await startServer({ dataDir });
    expect(old.warnings).toEqual([
      expect.stringMatching(/"brickbreaker".*on no board.*brick-breaker/),
    ]);

    const site = await startServer(await newPlace(store));
    const exported = JSON.stringify((await old.admin('GET', '/export')).body);
    expect((await site.admin('POST', '/import', exported)).body).toEqual({
      imported: 1,
      skipped: 0,
      unknownGames: ['brickbreaker'],
    });
    expect((await site.admin('GET', '/export')).body.scores).toMatchObject([entry]);
  });

  it('imports nothing if one entry is bad', async () => {
    const server = await startServer(await newPlace(store));
    const { rules, inputs, ...fields } = knownSubmission(0);
    const good = { game: '2048', name: 'Good', score: 1, date: '2030-01-31' };
    const entry = { ...good, ...fields, replay: { rules, inputs } };

    for (const [status, detail, change] of [
      [422, 'entry 2, "score" is 9, but the replay gives', { score: 9 }],
      [422, 'entry 2, "game" must be one of', { game: 'chess' }],
      [400, 'entry 2, "try" must be', { day: '2030-01-31', try: { done: 1 } }],
      [400, 'entry 2 ("Ada"), "date" must be', { date: '1/2/2030' }],
    ] as const) {
      const body = JSON.stringify({ version: 1, scores: [good, { ...entry, ...change }] });
      expect(await server.admin('POST', '/import', body)).toMatchObject(problem(status, detail));
    }
    expect(await server.admin('POST', '/import', '[]')).toMatchObject(problem(400, 'needs "game"'));
    expect((await server.scores()).entries).toEqual([]);
  });
});
