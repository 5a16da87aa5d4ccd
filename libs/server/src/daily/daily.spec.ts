import { addDays } from '@breakroom/contract';
import { play2048 } from '@breakroom/testing';
import { DAILY_SEED, STORES, giveSeed, newPlace, problem, read } from '@breakroom/testing/api';
import { hash } from 'node:crypto';
import { setClock, startAt, type Server } from '../../test/server';

const [DAY, NOON] = ['2030-01-31', '2030-01-31T12:00+09:00'];
const CLOSED = { status: 422, body: { type: 'urn:breakroom:board-closed' } };
const run = { name: 'Ada', day: DAY, ...play2048(DAILY_SEED, 30) };
const fill = (server: Server, days: string[], name = 'Ada') =>
  server.admin(
    'POST',
    '/import',
    JSON.stringify({
      version: 1,
      scores: days.map((day) => ({ game: '2048', name, score: 1, day })),
    }),
  );

it.each([
  ['Asia/Seoul', '2030-01-31', '2030-01-31T15:00:00.000Z', 24],
  ['America/New_York', '2030-03-09', '2030-03-10T05:00:00.000Z', 23],
  ['America/New_York', '2030-11-02', '2030-11-03T04:00:00.000Z', 25],
  // Clocks there go from 23:59 to 01:00.
  ['America/Santiago', '2023-09-02', '2023-09-03T04:00:00.000Z', 23],
])('in %s, %s ends at %s, and the next day lasts %i hours', async (zone, day, endsAt, hours) => {
  const server = await startAt(new Date(Date.parse(endsAt) - 1).toJSON(), { timeZone: zone });
  const first = await read(server, 'games/2048/daily');
  expect(first).toEqual({ day, seed: expect.stringMatching(/^[0-9a-f]{32}$/), endsAt });

  setClock(endsAt);
  const next = await read(server, 'games/2048/daily');
  expect(Date.parse(next.day) - Date.parse(day)).toBe(24 * 3_600_000);
  expect(Date.parse(next.endsAt) - Date.parse(endsAt)).toBe(hours * 3_600_000);
  expect(await read(server, `games/2048/daily?day=${day}`)).toEqual(first);
});

describe.each(STORES)('on the %s store', (store) => {
  it('gives each board a seed of its own, which lasts, and which no other site has', async () => {
    const place = await newPlace(store);
    const seedsOf = (server: Server) =>
      Promise.all(
        ['2048/daily', '2048/daily', '2048-3x3/daily', '2048/daily?day=2030-01-30'].map(
          async (path) => (await read(server, `games/${path}`)).seed,
        ),
      );
    const server = await startAt(NOON, place);
    const seeds = await seedsOf(server);
    expect(seeds[0]).toBe(seeds[1]);
    expect((await server.request('/api/v1/games/2048/daily?day=2030-02-01')).status).toBe(404);
    await server.stop();

    expect(await seedsOf(await startAt(NOON, place))).toEqual(seeds);
    const others = await seedsOf(await startAt(NOON, await newPlace(store)));
    const oldFormula = hash('sha256', `breakroom:2048:${DAY}`).slice(0, 32);
    expect(new Set([...seeds, ...others, oldFormula]).size).toBe(7);
  });

  it('takes a try after midnight, shows it once its board closes, and never as an all-time run', async () => {
    const server = await startAt(NOON, await newPlace(store));
    await giveSeed(server, '2048', DAY);
    const asAllTime = () => server.submit({ ...run, name: 'Bo', day: undefined });
    expect(await asAllTime()).toMatchObject(problem(422, '"day" is missing'));
    await server.submit({ ...run, ...play2048(DAILY_SEED, 10) });

    setClock('2030-02-01T00:00:05+09:00');
    const { status, body: entry } = await server.submit(run);
    const replay = () => server.request(`/api/v1/scores/${entry.id}/replay`);
    expect([status, (await server.scores(`day=${DAY}`)).entries]).toEqual([200, [entry]]);
    expect((await server.scores('day=today')).entries).toEqual([]);

    setClock('2030-02-01T23:59:59+09:00');
    expect(await replay()).toMatchObject(problem(403, 'hidden while it takes runs'));
    const forAdmin = await server.admin('GET', `/scores/${entry.id}/replay`);
    expect([forAdmin.body.inputs, forAdmin.headers.get('Cache-Control')]).toEqual([
      run.inputs,
      'no-store',
    ]);
    expect((await server.admin('GET', `/scores/${entry.id}/replay?asPlayer=true`)).status).toBe(
      403,
    );

    setClock('2030-02-02T00:00+09:00');
    expect((await replay()).body).toMatchObject({ inputs: run.inputs });
    expect(await server.submit(run)).toMatchObject(CLOSED);
    expect(await asAllTime()).toMatchObject(problem(422, 'no all-time board'));
    expect((await server.scores()).entries).toEqual([]);
  });

  it('never reopens a board with entries, and a clock years ahead shuts no empty one', async () => {
    const server = await startAt(NOON, await newPlace(store));
    await giveSeed(server, '2048', DAY);
    const { body: entry } = await server.submit(run);
    const empty = await read(server, 'games/2048-3x3/daily');
    setClock('2041-01-01T12:00+09:00');
    expect((await read(server, 'cups/week-2030-01-28')).final).toBe(true);

    setClock(NOON);
    expect(await server.submit({ ...run, name: 'Bo' })).toMatchObject(CLOSED);
    expect(await server.request('/api/v1/games/2048/daily')).toMatchObject(
      problem(404, 'gone back'),
    );
    expect((await server.request(`/api/v1/scores/${entry.id}/replay`)).status).toBe(200);
    expect(await read(server, 'games/2048-3x3/daily')).toEqual(empty);
    expect((await read(server, 'cups/week')).final).toBe(false);
  });

  it('counts a streak of more than a year', async () => {
    const server = await startAt(NOON, await newPlace(store));
    await fill(
      server,
      Array.from({ length: 402 }, (_, ago) => addDays(DAY, -ago)).toSpliced(390, 1),
    );
    expect(await read(server, 'games/2048/streak?name=ada')).toEqual({ days: 390 });
    expect(await read(server, 'streak?name=ada')).toEqual({ days: 401, daysOff: 5 });
  });
});

it.each([
  ['"seed" is not that of the challenge of 2030-01-31', { ...run, ...play2048(1, 30) }],
  [
    '"day" is not accepted: the open boards are 2030-01-31 and 2030-01-30',
    { ...run, day: '2030-02-01' },
  ],
])('refuses a run because %s', async (detail, refused) => {
  const server = await startAt(NOON);
  await giveSeed(server, '2048', DAY);
  expect(await server.submit(refused)).toMatchObject(problem(422, detail));
});

// Each pattern begins on a Monday and ends today. An x is a day played.
it.each([
  ['', 0, 0, 0],
  ['xx-', 2, 0, 2],
  ['xx--', 0, 0, 0],
  ['---xx--x', 3, 1, 1],
  ['xxx-x', 4, 0, 1],
  ['xxx----x', 1, 0, 1],
  ['xxxxx--x--x', 7, 0, 1],
  ['-----xxx-x', 4, 0, 1],
  [`${'x'.repeat(21)}-------x`, 22, 0, 1],
  [`${'x'.repeat(21)}--------x`, 1, 0, 1],
])(
  'after "%s" the streak is %i, with %i days off, and %i in the one game',
  async (pattern, days, daysOff, inGame) => {
    const dayAt = (index: number) => addDays('2030-01-07', index);
    const server = await startAt(`${dayAt(pattern.length - 1)}T12:00+09:00`);
    await fill(
      server,
      [...pattern].flatMap((mark, index) => (mark === 'x' ? dayAt(index) : [])),
    );
    expect(await read(server, 'streak?name=ada')).toEqual({ days, daysOff });
    expect(await read(server, 'games/2048/streak?name=ada')).toEqual({ days: inGame });
  },
);
