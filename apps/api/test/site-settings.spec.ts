import { knownSubmission, newFolder, problem } from '@breakroom/testing/api';
import { hash } from 'node:crypto';
import { runCommand, startWith } from './command';

const TITLE = `A&B "$&" </title><script>놀이터`;

it("puts the site's name, logo, colour and language in the page, the app and the offline list, as text", async () => {
  const logo = 'apps/portal/public/icons/192.png';
  const server = await startWith([
    '--base-path',
    '/play/',
    '--title',
    TITLE,
    '--logo',
    `${process.cwd()}/${logo}`,
    '--accent',
    'FE0',
    '--lang',
    'ko',
  ]);
  const bytesOf = async (path: string) =>
    Buffer.from(await (await fetch(`${server.url}/${path}`)).arrayBuffer());

  const page = String(await bytesOf(''));
  expect(page).toContain(
    '<title>A&#38;B &#34;$&#38;&#34; &#60;/title&#62;&#60;script&#62;놀이터</title>',
  );
  expect(page).not.toContain('<script>놀이터');
  expect(page).toContain('<html lang="ko"');
  expect(JSON.parse(String(await bytesOf('manifest.webmanifest')))).toMatchObject({
    name: TITLE,
    theme_color: '#ffee00',
    icons: [{ src: 'logo.png', sizes: '192x192', type: 'image/png' }],
  });
  const { hashTable, assetGroups } = JSON.parse(String(await bytesOf('ngsw.json')));
  for (const name of ['index.html', 'manifest.webmanifest', 'logo.png']) {
    expect(assetGroups[0].urls).toContain(`./${name}`);
    expect(hashTable[`./${name}`]).toBe(hash('sha1', await bytesOf(name)));
  }
});

it('offers only the modes in --games, and keeps the entries of the others', async () => {
  const folder = ['--data-dir', newFolder()];
  const before = await startWith(folder);
  const { id } = (await before.submit(knownSubmission(0))).body;
  await before.stop();

  const server = await startWith([...folder, '--games', 'brick-rush,2048-5x5']);
  expect((await server.request('/api/v1/games')).body).toMatchObject([
    { id: '2048-5x5' },
    { id: 'brick-rush' },
  ]);
  expect((await server.request('/api/v1/cups/week')).body.games).toEqual(['brick-rush']);
  expect(await server.submit(knownSubmission(1))).toMatchObject(
    problem(404, '2048-5x5, brick-rush.'),
  );
  for (const path of [
    '2048',
    '2048/scores',
    'api/v1/games/2048/daily',
    `api/v1/scores/${id}`,
    `api/v1/scores/${id}/replay`,
  ])
    expect([path, (await server.request(`/${path}`)).status]).toEqual([path, 404]);
  expect((await server.request('/brick-rush/editor')).status).toBe(200);

  const { body } = await server.admin('GET', '/export');
  expect(body.scores).toMatchObject([{ id }]);
  expect((await server.admin('POST', '/import', JSON.stringify(body))).body).toEqual({
    imported: 0,
    skipped: 1,
  });
});

it.each([
  [['--title', 'two\nlines'], 'one line'],
  [['--logo', 'missing.png'], 'ENOENT'],
  [['--logo', `${process.cwd()}/README.md`], 'SVG, PNG'],
  [['--accent', 'red;}body{display:none'], 'colour in hex'],
  [['--lang', 'fr'], 'ko, en'],
  [['--games', '2048,chess'], 'brick-rush'],
  [['--team-header', 'X-Team'], '--trust-proxy'],
])('ends the start with one line for %j', async (flags, cause) => {
  const { code, stderr } = await runCommand(flags);
  expect([code, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
});
