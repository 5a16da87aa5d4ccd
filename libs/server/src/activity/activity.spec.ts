import { STORES, change, newPlace, problem } from '@breakroom/testing/api';
import { SIGN_ON, startAt } from '../../test/server';

const entry = (
  name: string,
  team: string | undefined,
  game: string,
  date: string,
  day?: string,
) => ({
  name,
  player: `u-${name}`,
  team,
  game,
  date,
  day,
  score: 4,
});

describe.each(STORES)('on the %s store', (store) => {
  it("counts players and runs by the site's days, and names nobody", async () => {
    const server = await startAt('2030-03-12T12:00+09:00', {
      ...SIGN_ON,
      ...(await newPlace(store)),
    });
    const scores = [
      entry('Ada', 'Web', '2048', '2029-01-01T00:00:00Z'),
      // The last second of Sunday in Seoul, and the first of Monday.
      entry('Ada', 'Web', '2048', '2030-03-10T14:59:59Z'),
      entry('Ada', 'Web', '2048', '2030-03-10T15:00:00Z'),
      entry('Ada', 'Web', 'brick-rush', '2030-03-11T03:00:00Z', '2030-03-11'),
      entry('Bo', 'WEB', '2048', '2030-03-10T03:00:00Z'),
      entry('Bo', 'WEB', '2048', '2030-03-12T01:00:00Z'),
      entry('Cy', undefined, 'brick-rush', '2030-03-11T03:00:00Z', '2030-03-11'),
      entry('Cheat', 'Sales', '2048', '2030-03-11T03:00:00Z'),
    ];
    await server.admin('POST', '/import', JSON.stringify({ version: 1, boards: [], scores }));
    await change(server, 'u-Cheat', { hidden: true });

    const { storage, ...counts } = (await server.admin('GET', '/admin/activity?from=2030-03-09'))
      .body;
    expect(counts).toEqual({
      from: '2030-03-09',
      to: '2030-03-12',
      players: 3,
      runs: 6,
      days: [
        { day: '2030-03-09', players: 0, runs: 0 },
        { day: '2030-03-10', players: 2, runs: 2 },
        { day: '2030-03-11', players: 2, runs: 3 },
        { day: '2030-03-12', players: 1, runs: 1 },
      ],
      weeks: [
        { week: '2030-03-04', players: 2, runs: 2, new: 1, returning: 1 },
        { week: '2030-03-11', players: 3, runs: 4, new: 1, returning: 2 },
      ],
      games: [
        { game: '2048', players: 2, runs: 4 },
        { game: 'brick-rush', players: 2, runs: 2 },
      ],
      teams: [{ team: expect.stringMatching(/^web$/i), players: 2, runs: 5 }],
    });
    expect(storage?.usedBytes > 0).toBe(store === 'file');
    expect((await server.admin('GET', '/admin/activity')).body.weeks).toHaveLength(8);
    for (const query of ['from=2030-03-13', 'from=2000-01-01', 'from=soon'])
      expect(await server.admin('GET', `/admin/activity?${query}`)).toMatchObject(
        problem(400, '"from"'),
      );
  });
});
