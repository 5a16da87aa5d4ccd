import { play2048, rules3x3 } from '@breakroom/testing';
import { DAILY_SEED, STORES, giveSeed, newPlace, problem, read } from '@breakroom/testing/api';
import { SIGN_ON, setClock, startAt, type Server } from '../../test/server';

// Clocks in New York go forward on Sunday 10 March, as this week's cup becomes final.
const ZONE = 'America/New_York';
const [MON, TUE, WED, THU, FRI, SAT] = [4, 5, 6, 7, 8, 9].map((day) => `2030-03-0${day}`) as [
  string,
  string,
  string,
  string,
  string,
  string,
];
const TILES = '2048-3x3';

const board = (game: string, day: string, scores: Record<string, number>) =>
  Object.entries(scores).map(([name, score]) => ({
    game,
    day,
    name,
    score,
    date: `${day}T17:00:00Z`,
  }));
const fill = async (server: Server, ...boards: object[][]) => {
  const reply = await server.admin(
    'POST',
    '/import',
    JSON.stringify({ version: 1, scores: boards.flat() }),
  );
  expect(reply.status).toBe(200);
};
const table = async (server: Server, path = 'cups/week') =>
  (await read(server, path)).players.map(
    ({ rank, name, points }: Record<string, unknown>) => `${rank} ${name} ${points}`,
  );

const WEEK = [
  // Six players: 100, 83 for each of the two who tie, 50, 33 and 17.
  board(TILES, MON, { Ada: 900, Bo: 500, Cy: 500, Di: 300, Ed: 200, Fay: 100 }),
  // Fewer than five count as five: 60, 40 and 20. Ada is away.
  board(TILES, TUE, { Bo: 700, Cy: 600, Di: 100 }),
  // 100, 80, 60, 40 and 20.
  board(TILES, WED, { Cy: 9, Ada: 8, Di: 7, Ed: 6, Bo: 5 }),
  // 40 each.
  board(TILES, THU, { Ada: 4, Bo: 4 }),
  // 40 and 20.
  board('brick-rush', MON, { Fay: 2, Ed: 1 }),
  // None of these is in the cup.
  board('2048', MON, { Fay: 9 }),
  board(TILES, SAT, { Fay: 9 }),
  board(TILES, '2030-03-01', { Fay: 9 }),
];

describe.each(STORES)('on the %s store', (store) => {
  it('works a week out as by hand, through a late run and a removal, until it is final', async () => {
    const server = await startAt(`${FRI}T12:00-05:00`, {
      timeZone: ZONE,
      ...(await newPlace(store)),
    });
    await fill(server, ...WEEK);
    // Cy 83+40+100. Ada 100+80+40. Bo 83+60+40, and Wednesday's 20 is dropped. Di 50+20+60.
    // Ed 33+40, and 20 in Rush. Fay 17, and 40 in Rush.
    expect(await table(server)).toEqual([
      '1 Cy 223',
      '2 Ada 220',
      '3 Bo 183',
      '4 Di 130',
      '5 Ed 93',
      '6 Fay 57',
    ]);

    setClock(`${WED}T12:00-05:00`);
    // Up to Tuesday: Bo 143, Cy 123, Ada 100, Di 70, Fay 57 and Ed 53.
    const { players } = await read(server, 'cups/week');
    expect(players.map(({ previousRank }: Record<string, number>) => previousRank)).toEqual([
      2, 3, 1, 4, 6, 5,
    ]);

    // Friday's run, posted just after midnight, is alone on its board and worth 20.
    setClock(`${SAT}T00:00:05-05:00`);
    await giveSeed(server, TILES, FRI);
    await server.submitTo(TILES, { name: 'ed', day: FRI, ...play2048(DAILY_SEED, 20, rules3x3) });
    expect((await table(server))[4]).toBe('5 ed 113');

    // Without Cy, Monday is 100, 80, 60, 40, 20, Tuesday 40, 20, and Wednesday 80, 60, 40, 20.
    await server.admin('DELETE', '/scores?name=Cy');
    expect(await table(server)).toEqual([
      '1 Ada 220',
      '2 Bo 160',
      '3 Di 140',
      '4 ed 120',
      '5 Fay 60',
    ]);

    setClock(`${SAT}T23:59:59-05:00`);
    expect(await read(server, 'cups/week?limit=1')).toEqual({
      id: `week-${MON}`,
      title: 'Weekly cup',
      games: [TILES, 'brick-rush', 'finger-wag-journey'],
      from: MON,
      to: FRI,
      bestDays: 3,
      weekends: false,
      final: false,
      playerCount: 5,
      players: [{ rank: 1, name: 'Ada', playerId: expect.any(String), points: 220 }],
      teams: [],
      next: expect.any(String),
    });
    // Sunday has 23 hours.
    setClock('2030-03-10T23:59:59-04:00');
    expect(await read(server, 'cups/week')).toMatchObject({ id: `week-${MON}`, final: true });
    setClock('2030-03-11T00:00-04:00');
    expect(await read(server, 'cups/week')).toMatchObject({ id: 'week-2030-03-11', players: [] });
    expect((await table(server, `cups/week-${MON}`))[0]).toBe('1 Ada 220');
    expect((await read(server, 'cups')).slice(0, 2)).toMatchObject([
      { id: 'week-2030-03-11', final: false },
      { id: `week-${MON}`, final: true },
    ]);
  });

  it('shares a rank among equals, pages through them, and tells namesakes apart unnamed', async () => {
    const server = await startAt(`${TUE}T12:00Z`, {
      ...SIGN_ON,
      timeZone: ZONE,
      ...(await newPlace(store)),
    });
    const scores = [5, 5, 5, 1].map((score, n) => ({
      ...board(TILES, MON, { Kim: score })[0],
      player: `secret${n}`,
    }));
    await fill(server, scores);

    const first = await read(server, 'cups/week?limit=2');
    const second = await read(server, `cups/week?limit=2&cursor=${first.next}`);
    expect([...first.players, ...second.players].map(({ rank }) => rank)).toEqual([1, 1, 1, 4]);
    expect(second.next).toBeNull();
    expect(JSON.stringify(first) + Buffer.from(first.next, 'base64url')).not.toContain('secret');

    expect(await table(server, 'cups/week?name=KIM')).toHaveLength(4);
    expect((await read(server, 'cups/week?mine=true', { 'X-User': 'secret3' })).players).toEqual([
      {
        rank: 4,
        name: 'Kim',
        playerId: expect.any(String),
        points: 20,
        previousRank: 4,
        days: [{ game: TILES, day: MON, points: 20 }],
      },
    ]);
    for (const id of [`week-${TUE}`, 'week-2030-03-11', 'week-2030-02-30', 'month'])
      expect(await server.request(`/api/v1/cups/${id}`)).toMatchObject(problem(404, `week-${MON}`));
  });

  it("lists the nearest rivals by their bests, without the player's own", async () => {
    const server = await startAt(`${MON}T12:00Z`, { timeZone: ZONE, ...(await newPlace(store)) });
    const scores = Array.from({ length: 140 }, (_, n) => ({ name: `P${n % 70}`, score: n + 1 }));
    await server.admin('POST', '/import?game=2048', JSON.stringify(scores));

    // The bests are 71 for P0 up to 140 for P69.
    const { entries, leader, own } = await read(server, 'games/2048/rivals?name=P5&score=73');
    expect(entries).toHaveLength(50);
    expect(entries.slice(-4)).toMatchObject([
      { name: 'P6', score: 77, rank: 64 },
      { name: 'P4', score: 75, rank: 66 },
      { name: 'P3' },
      { name: 'P2', score: 73 },
    ]);
    expect([leader, own]).toMatchObject([{ name: 'P69' }, { score: 76, rank: 65 }]);
    expect(await read(server, 'games/2048/rivals?name=P69')).toMatchObject({
      entries: [],
      leader: { name: 'P68', rank: 2 },
    });
    expect(await read(server, 'games/2048/rivals?day=today')).toEqual({
      entries: [],
      leader: null,
      own: null,
      playerCount: 0,
    });
    await fill(server, WEEK[0]!);
    expect(await read(server, 'games/2048-3x3/rivals?day=today&name=Cy')).toMatchObject({
      playerCount: 6,
      points: 83,
      passed: { name: 'Di', rank: 4 },
    });
  });
});

describe.each(STORES.filter((store) => store !== 'file'))('with two replicas on %s', (store) => {
  it("a cup that one has kept follows the other's changes", async () => {
    const settings = { timeZone: ZONE, ...(await newPlace(store)) };
    const [one, other] = [
      await startAt(`${TUE}T12:00Z`, settings),
      await startAt(`${TUE}T12:00Z`, settings),
    ];
    expect(await table(one)).toEqual([]);
    await fill(other, board(TILES, MON, { Ada: 2, Bo: 1 }));
    expect(await table(one)).toEqual(['1 Ada 40', '2 Bo 20']);
    await other.admin('DELETE', '/scores?name=Ada');
    expect(await table(one)).toEqual(['1 Bo 20']);
  });
});
