import { addDays } from '@breakroom/contract';
import { play2048 } from '@breakroom/testing';
import { STORES, newPlace, problem, read } from '@breakroom/testing/api';
import { hash } from 'node:crypto';
import { setClock, startAt } from '../../test/server';

const seedOf = (day: string) => hash('sha256', `breakroom:2048:${day}`).slice(0, 32);
const dailyRun = (day: string, name = 'Ada', moves = 30) => ({
  name,
  day,
  ...play2048(seedOf(day), moves),
});

it.each([
  ['Asia/Seoul', '2030-01-31', '2030-01-31T15:00:00.000Z', 24],
  ['America/New_York', '2030-03-09', '2030-03-10T05:00:00.000Z', 23],
  ['America/New_York', '2030-11-02', '2030-11-03T04:00:00.000Z', 25],
  // Clocks there go from 23:59 to 01:00.
  ['America/Santiago', '2023-09-02', '2023-09-03T04:00:00.000Z', 23],
])('in %s, %s ends at %s, and the next day lasts %i hours', async (zone, day, endsAt, hours) => {
  const server = await startAt(new Date(Date.parse(endsAt) - 1).toJSON(), { timeZone: zone });
  expect(await read(server, 'games/2048/daily')).toEqual({ day, seed: seedOf(day), endsAt });

  setClock(endsAt);
  const next = await read(server, 'games/2048/daily');
  expect(Date.parse(next.day) - Date.parse(day)).toBe(24 * 3_600_000);
  expect(Date.parse(next.endsAt) - Date.parse(endsAt)).toBe(hours * 3_600_000);
  expect(await read(server, `games/2048/daily?day=${day}`)).toEqual({
    day,
    seed: seedOf(day),
    endsAt,
  });
});

describe.each(STORES)('on the %s store', (store) => {
  it("keeps each player's best on the day's board, and on no other", async () => {
    const server = await startAt('2030-01-31T12:00+09:00', await newPlace(store));
    const statuses = [];
    for (const [name, moves] of [
      ['Ada', 20],
      ['Grace', 30],
      ['Ada', 60],
      ['Ada', 40],
    ] as const) {
      statuses.push((await server.submit(dailyRun('2030-01-31', name, moves))).status);
    }
    expect(statuses).toEqual([201, 201, 200, 200]);
    expect((await server.scores('day=today')).entries).toMatchObject([
      { rank: 1, name: 'Ada', day: '2030-01-31', score: dailyRun('2030-01-31', 'Ada', 60).score },
      { rank: 2, name: 'Grace' },
    ]);
    expect((await server.scores()).entries).toEqual([]);
  });

  it('takes a run finished after midnight, and hides it until its board closes', async () => {
    const server = await startAt('2030-02-01T00:00:05+09:00', await newPlace(store));
    const run = dailyRun('2030-01-31');
    const { body: entry } = await server.submit(run);
    const replay = () => server.request(`/api/v1/scores/${entry.id}/replay`);

    expect((await server.scores('day=2030-01-31')).entries).toEqual([entry]);
    expect((await server.scores('day=today')).entries).toEqual([]);
    setClock('2030-02-01T23:59:59+09:00');
    expect(await replay()).toMatchObject(problem(403, 'hidden while it takes runs'));

    setClock('2030-02-02T00:00+09:00');
    expect((await replay()).body).toMatchObject({ inputs: run.inputs });
    expect(await server.submit(run)).toMatchObject({
      status: 422,
      body: { type: 'urn:breakroom:board-closed' },
    });
    expect((await server.submit({ ...run, day: undefined })).status).toBe(201);
  });
});

it.each([
  [
    '"seed" is not that of the challenge of 2030-01-31',
    { ...dailyRun('2030-01-30'), day: '2030-01-31' },
  ],
  ['"day" is not accepted: the open boards are 2030-01-31 and 2030-01-30', dailyRun('2030-02-01')],
  ['"day" is missing', { ...dailyRun('2030-01-31'), day: undefined }],
  ['"day" is missing', { ...dailyRun('2030-01-30'), day: undefined }],
])('refuses a run because %s', async (detail, run) => {
  const server = await startAt('2030-01-31T12:00+09:00');
  expect(await server.submit(run)).toMatchObject(problem(422, detail));
});

it.each(STORES)('on the %s store, counts a streak of more than a year', async (store) => {
  const server = await startAt('2030-01-31T12:00+09:00', await newPlace(store));
  const scores = Array.from({ length: 402 }, (_, ago) => ({
    game: '2048',
    name: 'Ada',
    score: 1,
    day: addDays('2030-01-31', -ago),
  })).toSpliced(400, 1);
  await server.admin('POST', '/import', JSON.stringify({ version: 1, scores }));
  expect(await read(server, 'games/2048/streak?name=ada')).toEqual({ days: 400 });
});

it('counts a streak until a whole day is missed', async () => {
  const server = await startAt('2030-01-01T12:00+09:00');
  const streakOn = async (day: string) => {
    setClock(`${day}T12:00+09:00`);
    return (await read(server, 'games/2048/streak?name=ada')).days;
  };
  const streaks = [];
  for (const day of ['2030-01-29', '2030-01-31', '2030-02-01']) {
    streaks.push(await streakOn(day));
    await server.submit(dailyRun(day));
    streaks.push(await streakOn(day));
  }
  streaks.push(await streakOn('2030-02-02'), await streakOn('2030-02-03'));
  expect(streaks).toEqual([0, 1, 0, 1, 1, 2, 2, 0]);
});
