import { addDays } from '@breakroom/contract';
import { STORES, change, findPlayers, newPlace, problem, read } from '@breakroom/testing/api';
import { SIGN_ON, setClock, startAt, type Server } from '../../test/server';

const [MON, TUE, FRI] = ['2030-03-04', '2030-03-05', '2030-03-08'];
const [RUNNING, OVER] = [`${FRI}T12:00+09:00`, '2030-03-10T00:00+09:00'];
const WEEK = `cups/week-${MON}`;
const TILES = '2048-3x3';
const TEAMS: Record<string, string> = {
  Ada: 'Web  Team',
  Bo: 'web team',
  Cy: 'Sales',
  Di: 'Sales',
  Ed: 'Sales',
};

const board = (game: string, day: string, scores: Record<string, number>, teams = TEAMS) =>
  Object.entries(scores).map(([name, score]) => ({
    game,
    day,
    name,
    score,
    player: `u-${name}`,
    team: teams[name],
    date: `${day}T03:00:00Z`,
  }));
/** With `boards`, it is an export of this release. */
const fill = (server: Server, scores: object[], head: object = { boards: [] }) =>
  server.admin('POST', '/import', JSON.stringify({ version: 1, ...head, scores }));
const table = async (server: Server, path = WEEK) => {
  const { players, teams } = await read(server, path);
  return [
    ...players.map(
      ({ rank, name, points }: Record<string, unknown>) => `${rank} ${name} ${points}`,
    ),
    ...teams.map(({ team, points }: Record<string, unknown>) => `${team} ${points}`),
  ];
};
const erase = async (server: Server, user: string) =>
  server.admin('DELETE', `/admin/players/${(await findPlayers(server, user))[0].id}`);
const exportOf = async (server: Server) =>
  JSON.stringify((await server.admin('GET', '/export')).body);

const SCORES = [
  ...board(TILES, MON, { Ada: 5, Bo: 4, Cy: 3, Di: 2, Ed: 1 }),
  ...board('brick-rush', FRI, { Cy: 2, Ada: 1 }),
  // Flo has no points, and is one of Sales's four. Gus last played over eight weeks before its end.
  ...board('2048', addDays(FRI, -55), { Flo: 1 }, { Flo: 'SALES' }),
  ...board('2048', addDays(FRI, -56), { Gus: 1 }, { Gus: 'Sales' }),
];
// (120 + 80) / 3 and (100 + 40 + 20) / 5.
const FINAL = [
  '1 Ada 120',
  '2 Cy 100',
  '3 Bo 80',
  '4 Di 40',
  '5 Ed 20',
  'Web  Team 67',
  'Sales 32',
];

describe.each(STORES)('on the %s store', (store) => {
  const start = async (time: string, settings = {}) =>
    startAt(time, { ...SIGN_ON, ...(await newPlace(store)), ...settings });
  async function finishedWeek(settings = {}) {
    const server = await start(RUNNING, settings);
    await fill(server, SCORES);
    expect(await table(server)).toEqual(FINAL);
    setClock(OVER);
    return server;
  }

  it('keeps a final cup through a removal, other modes, another zone and a clock that goes back', async () => {
    const place = await newPlace(store);
    const server = await finishedWeek(place);
    // Nobody has looked at the cup since it ended.
    await server.admin('DELETE', '/scores?name=Ada');
    await fill(server, board(TILES, '2030-03-09', { Cy: 1 }, { Cy: 'Web Team' }));
    const stored = await read(server, WEEK);
    expect(await table(server)).toEqual(FINAL);
    expect((await read(server, `${WEEK}?name=ada`)).players[0].days).toEqual([
      { game: TILES, day: MON, points: 100 },
      { game: 'brick-rush', day: FRI, points: 20 },
    ]);
    expect((await read(server, `${WEEK}?team=WEB+TEAM`)).players).toHaveLength(2);
    const { body } = await server.request(
      `/api/v1/games/${TILES}/scores?day=${MON}&team=WEB++TEAM`,
    );
    expect(body.entries).not.toEqual([]);
    await server.stop();

    for (const time of [OVER, '2020-01-01T00:00Z']) {
      const moved = await startAt(time, {
        ...place,
        timeZone: 'America/New_York',
        offeredGames: ['2048'],
      });
      expect(await read(moved, WEEK)).toEqual(stored);
      expect((await moved.request('/api/v1/games/brick-rush/scores')).status).toBe(404);
      await moved.stop();
    }
  });

  it('disqualifies a hidden player until they are shown, and leaves an erased one a gap', async () => {
    const server = await finishedWeek();
    const podiumsOf = async (name: string) =>
      (
        await read(
          server,
          `players/${(await read(server, `${WEEK}?name=${name}`)).players[0].playerId}`,
        )
      ).podiums;
    const winners = async () => (await read(server, 'cups'))[0].winners;
    expect([await podiumsOf('Di'), await winners()]).toMatchObject([
      [],
      [{ name: 'Ada', points: 120 }],
    ]);

    await change(server, 'u-Ada', { hidden: true });
    expect(await table(server)).toEqual([
      '1 Cy 100',
      '2 Bo 80',
      '3 Di 40',
      '4 Ed 20',
      'Sales 32',
      'Web  Team 27',
    ]);
    expect(await podiumsOf('Di')).toEqual([
      { id: `week-${MON}`, title: 'Weekly cup', from: MON, to: FRI, rank: 3 },
    ]);
    expect(await winners()).toMatchObject([{ name: 'Cy', rank: 1 }]);
    await change(server, 'u-Ada', { hidden: false });
    expect(await table(server)).toEqual(FINAL);

    await erase(server, 'u-Ada');
    expect([await table(server), await winners()]).toEqual([FINAL.slice(1), []]);
    await change(server, 'u-Cy', { hidden: true });
    await erase(server, 'u-Cy');
    const left = ['2 Bo 80', '3 Di 40', '4 Ed 20', 'Web  Team 67', 'Sales 12'];
    expect(await table(server)).toEqual(left);

    const exported = await exportOf(server);
    expect(exported).not.toMatch(/Ada|Cy/);
    const other = await start(OVER);
    await other.admin('POST', '/import', exported);
    expect(await table(other)).toEqual(left);
  });

  it('gives someone who was hidden at the end their place when they are shown, and nobody else a change', async () => {
    const server = await finishedWeek();
    setClock(RUNNING);
    await change(server, 'u-Bo', { hidden: true });
    setClock(OVER);
    const without = ['1 Ada 100', '1 Cy 100', '3 Di 40', '4 Ed 20'];
    expect((await table(server)).slice(0, 4).sort()).toEqual(without);
    await change(server, 'u-Bo', { hidden: false });
    expect((await table(server)).slice(0, 5).sort()).toEqual([
      '1 Ada 100',
      '1 Cy 100',
      '3 Bo 80',
      '4 Di 40',
      '5 Ed 20',
    ]);
  });

  it('carries a final cup in an export, over a backup too, and brings back nobody who was erased', async () => {
    const server = await finishedWeek();
    await server.admin('DELETE', '/scores?name=Bo');
    await change(server, 'u-Ed', { name: 'Eddie' });
    const [exported, stored] = [await exportOf(server), await read(server, `${WEEK}?name=cy`)];
    const renamed = FINAL.with(4, '5 Eddie 20');

    const fresh = await start(OVER, { offeredGames: [TILES], timeZone: 'America/New_York' });
    await fresh.admin('POST', '/import', exported);
    expect([await table(fresh), await read(fresh, `${WEEK}?name=cy`)]).toEqual([renamed, stored]);

    const backup = await start(OVER);
    await fill(backup, SCORES.slice(0, 5));
    await erase(backup, 'u-Di');
    await backup.admin('POST', '/import?removals=true', exported);
    expect(await table(backup)).toEqual(renamed.toSpliced(3, 1));
  });

  it('works a final cup out again only for an import that adds to its days, under the rule that it had', async () => {
    const server = await finishedWeek();
    await server.admin('DELETE', '/scores?name=Ed');
    await fill(server, SCORES, {});
    expect(await table(server)).toEqual(FINAL);
    await fill(server, board(TILES, TUE, { Di: 1 }), {});
    expect(await table(server)).toEqual([
      '1 Ada 100',
      '2 Cy 80',
      '3 Bo 60',
      '4 Di 40',
      'Web  Team 53',
      'Sales 30',
    ]);

    const fromRelease2 = await start(OVER);
    await fill(fromRelease2, SCORES, {});
    expect((await table(fromRelease2)).slice(5)).toEqual([
      'Sales 160',
      'Web  Team 120',
      'web team 80',
    ]);
  });

  it('pages back through every cup that had players', async () => {
    const server = await start(OVER);
    const mondays = Array.from({ length: 45 }, (_, weeks) => addDays(MON, -14 * weeks));
    await fill(
      server,
      mondays.flatMap((day) => board(TILES, day, { Ada: 2, Bo: 2, Cy: 1 })),
    );
    const seen = [];
    for (
      let before = '2031-01-01';
      before;
      before = (await read(server, `cups?before=${before}`)).at(-1)?.to
    )
      seen.push(...(await read(server, `cups?before=${before}`)));
    expect(seen.map(({ from }) => from)).toEqual(mondays);
    expect(seen[44].winners.map(({ name }: { name: string }) => name).sort()).toEqual([
      'Ada',
      'Bo',
    ]);
  });

  it('lets a tournament of a year be edited until it is final, and its words for ever', async () => {
    const server = await start(RUNNING);
    await fill(server, SCORES);
    const fields = {
      title: 'Year',
      description: 'Line one\n<b>two</b>',
      games: [TILES],
      from: '2030-04-01',
      to: '2031-04-01',
      bestDays: 50,
      weekends: true,
    };
    const { body: cup } = await server.admin('POST', '/cups', JSON.stringify(fields));
    const edit = (changed: object) =>
      server.admin('PATCH', `/cups/${cup.id}`, JSON.stringify(changed));
    expect(await read(server, 'cups')).toContainEqual({ ...fields, id: cup.id, final: false });
    const backup = await start(RUNNING);
    await backup.admin('POST', '/import', await exportOf(server));

    expect(await edit({ to: '2031-04-02' })).toMatchObject(problem(400, 'at most 366 days'));
    for (const bad of [{}, { final: true }, { games: ['chess'] }, { description: 'a\0' }])
      expect((await edit(bad)).status).toBe(400);
    expect((await edit({ from: MON, to: TUE })).body).toEqual({
      ...fields,
      id: cup.id,
      from: MON,
      to: TUE,
      final: true,
    });
    expect((await table(server, `cups/${cup.id}`))[0]).toBe('1 Ada 100');
    expect(await edit({ bestDays: 1 })).toMatchObject(problem(409, 'final'));
    expect(
      (await edit({ ...fields, from: MON, to: TUE, title: 'Two days', description: '' })).body,
    ).not.toHaveProperty('description');
    expect((await server.admin('PATCH', '/cups/week', '{"title":"x"}')).status).toBe(404);
    expect(server.audit.at(-1)).toMatchObject({ what: 'change-cup', title: 'Two days' });

    expect((await backup.admin('POST', '/import', await exportOf(server))).body.changedCups).toBe(
      1,
    );
    expect([
      (await read(backup, `cups/${cup.id}`)).title,
      await table(backup, `cups/${cup.id}`),
    ]).toEqual(['Two days', await table(server, `cups/${cup.id}`)]);
  });
});

it('has at most 20 tournaments that are not final, and no weekly cup without its modes', async () => {
  const server = await startAt(RUNNING, { offeredGames: ['2048'] });
  const make = (to: string) =>
    server.admin(
      'POST',
      '/cups',
      JSON.stringify({ title: 'Cup', games: ['2048'], from: MON, to, bestDays: 1 }),
    );
  for (let count = 0; count < 20; count++) expect((await make(FRI)).status).toBe(201);
  expect(await make(FRI)).toMatchObject(problem(409, '20 that are not yet final'));
  expect((await make(MON)).status).toBe(201);
  expect(await read(server, 'cups')).toHaveLength(21);
  expect(await server.request('/api/v1/cups/week')).toMatchObject(problem(404, 'offers none'));
});

it('shows a change to a large cup soon, and a hidden player at once', async () => {
  const server = await startAt(RUNNING, SIGN_ON);
  const crowd = Object.fromEntries(Array.from({ length: 1300 }, (_, n) => [`P${n}-`, n + 1]));
  await fill(
    server,
    [0, 1, 2, 3, 4].flatMap((days) => board(TILES, addDays(MON, days), crowd)),
  );
  expect((await read(server, WEEK)).playerCount).toBe(1300);
  await fill(server, board(TILES, FRI, { Ada: 1 }));
  while ((await read(server, WEEK)).playerCount === 1300)
    await new Promise((resolve) => setTimeout(resolve, 100));
  await change(server, 'u-Ada', { hidden: true });
  expect((await read(server, WEEK)).playerCount).toBe(1300);
});
