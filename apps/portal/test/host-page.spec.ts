import { play2048, savedRunText } from '@breakroom/testing';
import { startBreakroom, startHostPage } from '@breakroom/testing/site';
import { cleanups, eventually, sharedBrowser, withSaves } from './site';

const newVisitor = sharedBrowser();
const using = cleanups();

/** The security policy is dropped, as a proxy might drop it, so that any parent can frame the page. */
async function openHost(ancestors: string) {
  const host = await using(startHostPage(), 'stop');
  const site = await using(startBreakroom(['--frame-ancestors', ancestors]), 'dispose');
  const { page } = await newVisitor();
  await page.route(`${site.url}2048?embed`, async (route) =>
    route.fulfill({ response: await route.fetch(), headers: { 'content-type': 'text/html' } }),
  );
  await page.addInitScript(
    "window.heard = []; addEventListener('message', ({ data }) => heard.push(data))",
  );
  const run = play2048(1, 30);
  await withSaves(page, { 'run:2048': savedRunText(run) });
  const show = (path: string) =>
    page.goto(`http://127.0.0.1:${host.port}/?${new URLSearchParams({ frame: site.url + path })}`);
  const heard = () => page.evaluate<{ type: string; height: number }[]>('heard');
  return { site, page, run, show, heard, frame: page.frameLocator('iframe') };
}

it.each([
  ['http://127.0.0.1:*', 1],
  ['https://portal.example', 0],
])('under --frame-ancestors %s, tells its parent of %i posts', async (ancestors, count) => {
  const { site, page, run, show, heard, frame } = await openHost(ancestors);
  await show('2048?embed');
  await frame.getByRole('button', { name: 'Post my score' }).click();
  await frame.getByLabel('Your name').fill('Mina');
  await page.keyboard.press('Enter');
  await frame.locator('tr.own').waitFor();
  const { entries } = await site.callApi('games/2048/scores');
  expect(entries).toMatchObject([{ name: 'Mina', score: run.score }]);
  expect(await heard()).toEqual(
    [{ source: 'breakroom', type: 'posted', entry: entries[0] }].slice(0, count),
  );
});

it("gives a cup's own height, which follows its limit", async () => {
  const { site, show, heard, frame } = await openHost('http://127.0.0.1:*');
  const day = '2020-01-06';
  const scores = Array.from('ABCDEFGH', (name) => ({
    game: '2048-3x3',
    day,
    date: `${day}T12:00:00Z`,
    name,
    score: name.charCodeAt(0),
  }));
  await site.callApi('import', { version: 1, boards: [], scores });
  for (const [query, rows, height] of [
    ['embed=compact', 5, 218],
    ['embed=compact&limit=3', 3, 154],
  ] as const) {
    await show(`cups/week-${day}?${query}`);
    await eventually(async () =>
      expect((await heard()).at(-1)).toMatchObject({ type: 'size', height }),
    );
    expect(await frame.locator('li').count()).toBe(rows);
  }
  await show(`cups/week-${day}?embed&limit=2`);
  await eventually(async () => expect(await frame.locator('tbody tr').count()).toBe(2));
});
