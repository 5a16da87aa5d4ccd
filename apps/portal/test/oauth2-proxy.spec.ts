import { RELEASE_2_STAGE_LINK, play2048 } from '@breakroom/testing';
import { knownSubmission } from '@breakroom/testing/api';
import {
  HAS_OAUTH2_PROXY,
  startCompany,
  startHostPage,
  startOauth2Proxy,
} from '@breakroom/testing/site';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { cleanups, sharedBrowser } from './site';

/** Keeps cookies as a browser does, and follows redirects only when told to. */
function newBrowser() {
  const cookies = new Map<string, string>();
  async function ask(url: string | URL, init: RequestInit = {}) {
    const Cookie = [...cookies].map((cookie) => cookie.join('=')).join('; ');
    const headers = { Cookie, 'Content-Type': 'application/json', ...init.headers };
    const response = await fetch(url, { ...init, headers, redirect: 'manual' });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      if (value) cookies.set(name!, value);
      else cookies.delete(name!);
    }
    return response;
  }
  async function follow(response: Response): Promise<Response> {
    const location = response.headers.get('Location');
    return location ? follow(await ask(new URL(location, response.url))) : response;
  }
  return { cookies, ask, follow };
}

const isWanted = HAS_OAUTH2_PROXY || process.env['REQUIRE_OAUTH2_PROXY'];
if (!isWanted) console.warn('The test that needs oauth2-proxy on the PATH was LEFT OUT.');

(isWanted ? describe : describe.skip)('behind nginx and a real oauth2-proxy', () => {
  let company: Awaited<ReturnType<typeof startCompany>>;
  const claims: Record<string, unknown> = {};
  const design = randomUUID();
  const newVisitor = sharedBrowser();
  const using = cleanups();
  beforeAll(async () => {
    company = await startCompany((origin) => startOauth2Proxy(origin, claims), {
      flags: [
        '--admins',
        'mina.park@corp.example',
        '--teams',
        `${design}=Design Systems,Sales`,
        '--frame-ancestors',
        'http://127.0.0.1:*',
      ],
    });
  });
  afterEach(() => Object.keys(claims).forEach((name) => Reflect.deleteProperty(claims, name)));

  /** Signs in as the person that the provider describes so. */
  async function signIn(own: object) {
    Object.assign(claims, own);
    const { ask, follow } = newBrowser();
    await follow(await ask(company.url));
    return async (path: string, body?: object) => {
      const reply = await ask(
        `${company.url}api/v1/${path}`,
        body && { method: 'POST', body: JSON.stringify(body) },
      );
      return { status: reply.status, body: reply.status === 204 ? undefined : await reply.json() };
    };
  }
  afterAll(() => company.dispose());

  it('signs a player in, though scores are retried meanwhile, and takes their score', async () => {
    const { cookies, ask, follow } = newBrowser();
    const page = `${company.url}2048/scores?limit=5&lang=ko`;
    const post = () =>
      ask(`${company.url}api/v1/games/2048/scores`, {
        method: 'POST',
        headers: { 'X-User': 'boss' },
        body: JSON.stringify(knownSubmission(0)),
      });

    const toProvider = await ask(page);
    const background = [
      await post(),
      await ask(`${company.url}api/v1/me`),
      await ask(`${company.url}ngsw.json?ngsw-bypass`),
    ];
    expect(background.map(({ status }) => status)).toEqual([401, 401, 401]);
    expect(await follow(toProvider)).toMatchObject({ status: 200, url: page });
    // More than nginx's default buffers take, either way.
    expect([...cookies.values()].join('').length).toBeGreaterThan(8192);

    expect((await post()).status).toBe(201);
    expect((await company.breakroom.callApi('export')).scores).toMatchObject([
      { name: '홍길동', player: 'gildong' },
    ]);
  });

  it.each([
    [
      'groups that are no teams',
      { groups: [randomUUID(), randomUUID(), randomUUID()] },
      '홍길동',
      undefined,
    ],
    [
      'a team among 120 groups',
      { groups: [...Array.from({ length: 120 }, () => randomUUID()), 'sales', design] },
      '홍길동',
      'Design Systems',
    ],
    [
      'an address as the name',
      { preferred_username: 'ann.lee@corp.example', groups: ['Sales'] },
      'ann.lee',
      'Sales',
    ],
    ['a name that is too long', { preferred_username: 'a'.repeat(101) }, 'Typed', undefined],
  ])('takes a score with %s', async (title, own, name, team) => {
    const call = await signIn({ sub: title, ...own });
    const { status, body } = await call('games/2048/scores', {
      name: 'Typed',
      ...play2048(randomUUID().replaceAll('-', ''), 20),
    });
    expect([status, body.name, body.team]).toEqual([201, name, team]);
    expect(await call('me')).toMatchObject({
      status: 200,
      body: { name: name === 'Typed' ? null : name },
    });
  });

  it('knows an address in any letter case as one administrator with one daily entry', async () => {
    const statuses = [];
    for (const [index, sub] of ['Mina.Park@Corp.example', 'mina.park@corp.example'].entries()) {
      const call = await signIn({ sub });
      const { day, seed } = (await call('games/2048/daily')).body;
      const run = { name: 'Mina', day, ...play2048(seed, 20 + 20 * index) };
      statuses.push((await call('admin')).status, (await call('games/2048/scores', run)).status);
    }
    expect(statuses).toEqual([204, 201, 204, 200]);
  });

  it("opens a stage's link and a race's with one tap, through the provider's form", async () => {
    const call = await signIn({ sub: 'rival' });
    const { id } = (await call('games/2048/scores', { name: 'Rival', ...play2048(77, 30) })).body;
    for (const [path, shown] of [
      [
        RELEASE_2_STAGE_LINK.slice(1).replace('#', '?stage='),
        'br-field-message h2:text("커피 & co")',
      ],
      [`race/${id}`, 'br-race-track'],
    ]) {
      const { page } = await newVisitor();
      await page
        .context()
        .addCookies([{ name: 'form', value: '1', url: new URL(company.url).origin }]);
      await page.goto(company.url + path);
      await page.getByRole('button', { name: 'Sign in' }).click();
      await page.waitForSelector(shown!);
      expect(page.url()).toBe(company.url + path);
    }
  });

  it("signs in again from a frame that has the docs' sandbox list", async () => {
    const [sandbox] = /allow-scripts[^`"]+/.exec(readFileSync('docs/hosting.md', 'utf8'))!;
    const host = await using(startHostPage(), 'stop');
    const { page } = await newVisitor();
    await page.goto(company.url);
    await page.goto(
      `http://127.0.0.1:${host.port}/?${new URLSearchParams({ frame: `${company.url}2048/scores?embed`, sandbox })}`,
    );
    const frame = page.frameLocator('iframe');
    await frame.getByRole('button', { name: 'All runs' }).waitFor();
    await page.context().clearCookies();
    await frame.getByRole('button', { name: 'All runs' }).click();

    const opening = page.context().waitForEvent('page');
    await frame.getByRole('button', { name: 'Sign in' }).click();
    await (await opening).waitForSelector('br-game-card');
    expect((await opening).url()).toBe(company.url);
  });
});
