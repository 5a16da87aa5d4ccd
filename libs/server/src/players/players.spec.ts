import { play2048 } from '@breakroom/testing';
import {
  NOW,
  STORES,
  TODAY,
  change,
  dailyRun,
  giveSeed,
  findPlayers,
  newPlace,
  postAs,
  problem,
  read,
} from '@breakroom/testing/api';
import { SIGN_ON, startAt, type Server } from '../../test/server';

const ranks = ({ entries, players }: Record<string, { rank: number; name: string }[]>) =>
  (entries ?? players)!.map(({ rank, name }) => `${rank} ${name}`);

async function fill(server: Server) {
  const ids: Record<string, string> = {};
  await giveSeed(server);
  for (const [index, [user, name]] of [
    ['u-ada', 'Ada'],
    ['u-rude', 'Rude'],
    ['u-bo', 'Bo'],
  ].entries()) {
    const team = name === 'Bo' ? '영업' : '개발';
    ids[name!] = (
      await postAs(server, user!, name!, play2048(index, [60, 30, 8][index]!), team)
    ).body.id;
    await postAs(server, user!, name!, dailyRun(24 - 8 * index), team);
  }
  return ids;
}

describe.each(STORES)('on the %s store', (store) => {
  const start = async (settings: object = SIGN_ON) => {
    const place = await newPlace(store);
    const open = () => startAt(NOW, { ...settings, ...place });
    return { server: await open(), open };
  };

  it('keeps a hidden player out of every public answer, across a restart, and brings them back', async () => {
    const { server: first, open } = await start();
    const ids = await fill(first);
    const everything = (server: Server) =>
      Promise.all(
        [
          'games/2048/scores',
          'games/2048/scores?distinct=true',
          'games/2048-3x3/scores?day=today',
          'games/2048/rivals?score=0',
          `scores/${ids['Bo']}/around`,
          'cups/week',
        ].map(async (path) => ranks(await read(server, path))),
      );
    const before = await everything(first);
    expect(before).toEqual(Array(6).fill(['1 Ada', '2 Rude', '3 Bo']));

    expect((await change(first, 'u-rude', { hidden: true })).body).toMatchObject({
      hidden: true,
      entries: 2,
    });
    expect(await everything(first)).toEqual(Array(6).fill(['1 Ada', '2 Bo']));
    await first.stop();
    const server = await open();

    // A later post is answered with the rank that it would have, behind their own better one.
    expect(await postAs(server, 'u-rude', 'Rude', play2048(9, 16))).toMatchObject({
      status: 201,
      body: { rank: 3 },
    });
    expect(await everything(server)).toEqual(Array(6).fill(['1 Ada', '2 Bo']));
    expect(await read(server, `scores/${ids['Bo']}`)).toMatchObject({ rank: 2 });
    expect((await read(server, 'cups/week')).teams).toEqual([
      { team: '개발', points: 20, members: 1 },
      { team: '영업', points: 10, members: 1 },
    ]);
    for (const path of ['', '/around', '/replay'])
      expect((await server.request(`/api/v1/scores/${ids['Rude']}${path}`)).status).toBe(404);
    const own = { 'X-User': 'u-rude' };
    for (const query of ['name=Rude', 'mine=true', 'mine=true&distinct=true'])
      expect((await read(server, `games/2048/scores?${query}`, own)).entries).toEqual([]);
    expect(await read(server, 'streak', own)).toEqual({ days: 1, daysOff: 0 });
    expect(
      (await server.admin('GET', '/export?format=csv&player=u-rude&game=2048-3x3')).body,
    ).toContain(`${TODAY},,Rude`);

    await change(server, 'u-rude', { hidden: false });
    expect(ranks(await read(server, 'games/2048/scores'))).toEqual([
      '1 Ada',
      '2 Rude',
      '3 Rude',
      '4 Bo',
    ]);
    expect((await everything(server)).slice(1, 4)).toEqual(before.slice(1, 4));
  });

  it('shows a new name in place of theirs, later too, until it is taken back', async () => {
    const { server } = await start({});
    await server.submit({ name: 'RUDE', ...play2048(1, 40) });
    await giveSeed(server);
    await server.submitTo('2048-3x3', { name: 'RUDE', ...dailyRun(9) });
    expect((await change(server, 'ｕｄ', { name: ' Kim ' })).body).toMatchObject({
      name: 'Kim',
      ownName: 'RUDE',
      player: null,
    });
    expect((await server.submit({ name: 'rude', ...play2048(2, 20) })).body.name).toBe('Kim');
    for (const name of ['rude', 'kim']) {
      expect(ranks(await server.scores(`name=${name}`))).toEqual(['1 Kim', '2 Kim']);
      expect(ranks(await server.scores(`name=${name}&distinct=true`))).toEqual(['1 Kim']);
      expect(ranks(await read(server, `cups/week?name=${name}`))).toEqual(['1 Kim']);
    }
    await change(server, 'kim', { name: null });
    expect(ranks(await server.scores())).toEqual(['1 RUDE', '2 rude']);
    expect((await server.scores('name=kim')).entries).toEqual([]);

    for (const [fields, detail] of [
      [{}, 'must hold'],
      [{ hiden: true }, 'only "hidden"'],
      [{ name: '' }, '"name"'],
    ] as const)
      expect(await change(server, 'rude', fields)).toMatchObject(problem(400, detail));
  });

  it('finds and pages players, counts before it removes, bars a removed player for the day, and logs it all', async () => {
    const { server } = await start();
    await fill(server);
    await postAs(server, 'u-other', 'ada', play2048(7, 20));
    expect(
      (await findPlayers(server, 'AD')).map(({ player }: { player: string }) => player).sort(),
    ).toEqual(['u-ada', 'u-other']);
    const [bo] = await findPlayers(server, 'u-bo');
    expect(bo).toEqual({
      id: bo.id,
      player: 'u-bo',
      name: 'Bo',
      team: '영업',
      entries: 2,
      lastSeen: new Date(NOW).toJSON(),
      hidden: false,
    });
    const page = (await server.admin('GET', '/admin/players?limit=3')).body;
    const rest = (await server.admin('GET', `/admin/players?cursor=${page.next}`)).body;
    expect(new Set([...page.players, ...rest.players].map(({ id }) => id)).size).toBe(4);

    expect(await server.admin('DELETE', '/scores?name=Ada&dryRun=true')).toMatchObject({
      status: 200,
      body: { entries: 3, players: 2 },
    });
    const { entries } = (await server.admin('GET', `/admin/players/${bo.id}/entries`)).body;
    const daily = entries.find((entry: { day?: string }) => entry.day);
    await server.admin('DELETE', `/scores/${daily.id}`);
    expect(await postAs(server, 'u-bo', 'Bo', dailyRun(20))).toMatchObject(
      problem(409, 'an administrator has removed'),
    );
    await change(server, 'u-bo', { hidden: true });
    expect((await server.admin('DELETE', '/scores?name=Ada')).status).toBe(204);

    const { events } = (await server.admin('GET', '/admin/audit')).body;
    const noted = { who: 'token', when: new Date(NOW).toJSON() };
    expect(events).toEqual([
      { ...noted, what: 'remove', count: 3 },
      { ...noted, what: 'hide', count: 1, target: bo.id },
      { ...noted, what: 'remove', count: 1, target: daily.id },
      { ...noted, what: 'import', count: 0 },
    ]);
    expect(server.audit.toReversed()).toEqual(events);
  });

  it('runs a tournament of teams, and carries it, the teams and who is hidden through an export', async () => {
    const { server } = await start();
    const scores = [9, 8, 7, 6, 5, 4, 3].map((score, n) => ({
      game: '2048',
      day: '2030-03-02',
      date: '2030-03-02',
      name: `P${n}`,
      team: n === 0 ? '=Solo' : 'Big',
      score,
    }));
    await server.admin('POST', '/import', JSON.stringify({ version: 1, scores }));
    const fields = {
      title: '<b>봄</b>',
      games: ['2048'],
      from: '2030-03-01',
      to: '2030-03-03',
      bestDays: 1,
      weekends: true,
    };
    const create = (changes = {}) =>
      server.admin('POST', '/cups', JSON.stringify({ ...fields, ...changes }));
    const { status, body: cup } = await create();
    expect({ status, cup }).toEqual({ status: 201, cup: { id: cup.id, ...fields, final: true } });
    // 100 / 2, and (86 + 71 + 57 + 43 + 29 + 14) / 7.
    expect((await read(server, `cups/${cup.id}`)).teams).toEqual([
      { team: '=Solo', points: 50, members: 1 },
      { team: 'Big', points: 43, members: 6 },
    ]);
    expect(
      (await read(server, `cups/${(await create({ weekends: false })).body.id}`)).players,
    ).toEqual([]);
    expect((await server.admin('GET', `/cups/${cup.id}/export`)).body).toMatch(
      /^rank,name,team,points,team_points,player\r\n1,P0,'=Solo,100,50,\r\n2,P1,Big,86,43,\r\n/,
    );

    for (const [changes, detail] of [
      [{ to: '2031-03-02' }, 'at most 366 days'],
      [{ to: '2030-02-28' }, '"to" must not be before'],
      [{ from: '2030-03-02', weekends: false }, 'no day would count'],
      [{ games: ['chess'] }, '"games"'],
      [{ bestDays: 0 }, '"bestDays"'],
      [{ from: 'soon' }, '"from"'],
    ] as const)
      expect(await create(changes)).toMatchObject(problem(400, detail));
    expect((await create({ to: '2031-03-01' })).status).toBe(201);
    expect(await server.admin('DELETE', '/cups/week')).toMatchObject(problem(404, 'always there'));

    await change(server, 'P0', { hidden: true });
    const { server: other } = await start({});
    await other.admin(
      'POST',
      '/import',
      JSON.stringify((await server.admin('GET', '/export')).body),
    );
    expect(await read(other, `cups/${cup.id}`)).toEqual(await read(server, `cups/${cup.id}`));
    expect((await other.admin('DELETE', `/cups/${cup.id}`)).status).toBe(204);
    expect((await other.request(`/api/v1/cups/${cup.id}`)).status).toBe(404);
    expect((await other.scores('day=2030-03-02')).entries).toHaveLength(6);
  });

  it('keeps a player hidden through an older export, a filtered one, and the loss of every entry', async () => {
    const { server } = await start({});
    const { server: other } = await start({});
    const exported = async (query = '') =>
      JSON.stringify((await server.admin('GET', `/export?${query}`)).body);
    await server.submit({ name: 'Rude', ...play2048(1, 20) });
    await change(server, 'Rude', { name: 'Polite' });
    const older = await exported();
    await change(server, 'Rude', { hidden: true });
    await server.admin('POST', '/import', older);
    await other.admin('POST', '/import', await exported('game=2048'));
    for (const site of [server, other])
      expect(await findPlayers(site)).toMatchObject([{ name: 'Polite', hidden: true }]);

    await server.admin('DELETE', '/scores?name=Rude');
    const newest = await exported();
    expect(await other.admin('POST', '/import?removals=true&dryrun=true', newest)).toMatchObject(
      problem(400, '"dryrun" is not a parameter'),
    );
    expect((await other.admin('POST', '/import?removals=true&dryRun=true', newest)).body).toEqual({
      imported: 0,
      skipped: 0,
      removed: 1,
    });
    expect(await findPlayers(other)).toMatchObject([{ entries: 1 }]);

    const [left] = await findPlayers(server);
    expect(left).toMatchObject({ name: 'Polite', entries: 0, hidden: true });
    expect((await server.admin('DELETE', `/admin/players/${left.id}`)).status).toBe(204);
    expect(await exported()).not.toContain('Polite');
  });
});
