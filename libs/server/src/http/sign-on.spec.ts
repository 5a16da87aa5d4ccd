import { play2048 } from '@breakroom/testing';
import { problem } from '@breakroom/testing/api';
import { startServer, type Server } from '../../test/server';

const SIGN_ON = { userHeader: 'X-User', nameHeader: 'X-Name', isProxy: () => true };
const raw = (text: string) => Buffer.from(text).toString('latin1');
let seed = 0;
const newRun = (name = 'Typed') => ({ name, ...play2048(seed++, 20) });

describe('behind the proxy', () => {
  let server: Server;
  const me = async (headers = {}) => (await server.request('/api/v1/me', { headers })).body;
  beforeAll(async () => {
    server = await startServer(SIGN_ON);
  });

  it.each([
    [raw('홍길동'), '홍길동'],
    [encodeURIComponent('홍길동'), '홍길동'],
    ['100% Ada', '100% Ada'],
    ['A'.repeat(100), 'A'.repeat(100)],
    ['', 'Typed'],
    ['ann.lee@corp.example', 'ann.lee'],
    ['Ann @ Sales', 'Ann @ Sales'],
    ['Ann <ann@corp.example>', 'Ann <ann@corp.example>'],
  ])('the name header %s shows as %s', async (header, name) => {
    const reply = await server.submitWith({ 'X-User': 'u1', 'X-Name': header }, newRun());
    expect(reply).toMatchObject({ status: 201, body: { name } });
  });

  it('takes a name header that cannot be used as absent, and logs each cause once', async () => {
    for (const name of ['Jos\xe9', 'Ren\xe9', 'A'.repeat(101), 'B'.repeat(500)]) {
      const headers = { 'X-User': 'u1', 'X-Name': name };
      expect(await server.submitWith(headers, newRun())).toMatchObject({
        status: 201,
        body: { name: 'Typed' },
      });
      expect(await me(headers)).toMatchObject({ player: expect.any(String), name: null });
    }
    expect(server.warnings).toEqual([
      expect.stringContaining('"X-Name" must be in UTF-8'),
      expect.stringContaining('"X-Name" must be at most 100 characters'),
    ]);
  });

  it('asks a player whose user header cannot be used to sign in, so that their score waits', async () => {
    expect(await server.submitWith({ 'X-User': 'jos\xe9' }, newRun())).toMatchObject(
      problem(401, '"X-User"'),
    );
  });

  it('tells players apart by their header, and reveals it only to the administrator', async () => {
    const run = newRun('Kim');
    const { body: entry } = await server.submitWith({ 'X-User': 'kim.one' }, run);
    expect((await server.submitWith({ 'X-User': 'kim.two' }, run)).status).toBe(409);
    await server.submitWith({ 'X-User': 'kim.two' }, newRun('Kim'));

    const headers = { 'X-User': 'kim.one' };
    const mine = await server.request('/api/v1/games/2048/scores?mine=true', { headers });
    expect(mine.body.entries).toMatchObject([{ id: entry.id }]);
    expect((await server.scores('distinct=true&name=Kim')).entries).toHaveLength(2);
    expect(JSON.stringify([entry, mine.body, await me(headers)])).not.toContain('kim.one');
    expect(JSON.stringify((await server.admin('GET', '/export')).body)).toContain('kim.one');
  });

  it('takes a score only from the player who earned it', async () => {
    const { player: earnedBy } = await me({ 'X-User': 'ada' });
    const run = { ...newRun(), earnedBy };

    expect(await me()).toEqual({ player: null, name: null, profile: null });
    expect(await server.submit(run)).toMatchObject(problem(401, '"X-User" is missing'));
    expect(await server.submitWith({ 'X-User': 'alan' }, run)).toMatchObject(
      problem(401, '"earnedBy"'),
    );
    expect((await server.submitWith({ 'X-User': 'ada' }, run)).status).toBe(201);
  });
});

describe('the team header', () => {
  const GUID = '8f14e45f-ceea-467f-a0e6-1c2d3b4a5f60';
  const TEAMS = [
    { group: GUID, name: 'Design' },
    { group: 'Sales Team', name: 'Sales Team' },
  ];

  it.each([
    ['Research, Seoul', undefined, 'Research, Seoul'],
    [encodeURIComponent('개발,1팀'), undefined, '개발,1팀'],
    [GUID, undefined, undefined],
    ['staff,vpn', undefined, undefined],
    [[GUID, GUID, GUID].join(), undefined, undefined],
    ['Dise\xf1o', undefined, undefined],
    [`staff,sales team,${GUID.toUpperCase()}`, TEAMS, 'Design'],
    ['staff, SALES TEAM', TEAMS, 'Sales Team'],
    ['staff', TEAMS, undefined],
  ])('%s, with the teams %j, gives %s', async (header, teams, team) => {
    const server = await startServer({ ...SIGN_ON, teamHeader: 'X-Team', teams });
    const { status, body } = await server.submitWith(
      { 'X-User': 'u1', 'X-Team': header },
      newRun(),
    );
    expect([status, body.team]).toEqual([201, team]);
    expect(server.warnings).toHaveLength(team || teams ? 0 : 1);
  });
});

describe('the rate limit', () => {
  async function acceptedOf(count: number, submit: (index: number) => Promise<{ status: number }>) {
    let accepted = 0;
    for (let index = 0; index < count; index++)
      if ((await submit(index)).status === 201) accepted++;
    return accepted;
  }

  it('stops a noisy player, at no cost to the others on the address', async () => {
    const server = await startServer({ rateLimit: 2 });
    expect(await acceptedOf(50, () => server.submit(newRun('Noisy')))).toBe(2);

    const refusal = await server.submit(newRun('NOISY'));
    expect(refusal).toMatchObject(problem(429, 'This player'));
    expect(refusal.headers.get('Retry-After')).toMatch(/^([3-5]\d|60)$/);
    expect(await acceptedOf(50, (index) => server.submit(newRun(`P${index}`)))).toBe(38);
  });

  it('with sign-on, counts players and not names or addresses', async () => {
    const server = await startServer({ rateLimit: 1, ...SIGN_ON });
    expect(
      await acceptedOf(25, (index) => server.submitWith({ 'X-User': `u${index}` }, newRun())),
    ).toBe(25);
    expect((await server.submitWith({ 'X-User': 'u0' }, newRun('New name'))).status).toBe(429);
  });
});
