import { knownSubmission } from '@breakroom/testing/api';
import { HAS_OAUTH2_PROXY, startCompany, startOauth2Proxy } from '@breakroom/testing/site';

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
  beforeAll(async () => {
    company = await startCompany(startOauth2Proxy);
  });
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
});
