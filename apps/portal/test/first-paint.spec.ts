import type { Page } from 'playwright-core';
import { PHONE, button, sharedSite } from './site';

const { visit, site } = sharedSite();

/** The words and the place of what index.html paints, or of the same things once Angular has drawn them. */
const partsIn = (page: Page, root: string) =>
  page
    .locator(`${root} :is(.home img, .home .name, .lobby-heading > *):visible`)
    .evaluateAll((parts) =>
      parts.map((part) => {
        const { x, y, height } = part.getBoundingClientRect();
        return [part.textContent.trim(), ...[x, y, height].map(Math.round)];
      }),
    );

it.each([
  ['', { ...PHONE, locale: 'ko', colorScheme: 'dark' }, 'ko dark', 4],
  ['?lang=en&theme=light', { locale: 'ko', colorScheme: 'dark' }, 'en light', 4],
  ['?embed', PHONE, 'en light', 2],
  ['2048', {}, 'en light', 2],
  ['tv', {}, 'en light', 0],
] as const)(
  'paints /%s with no other request, where Angular then draws it (%#)',
  async (path, device, look, count) => {
    const page = await visit('favicon.svg', {}, device);
    await page.route(/\.(js|css)$/, (route) => route.abort());
    await page.goto(site().url + path);
    const painted = await partsIn(page, '.first-paint');
    expect(
      await page.locator('html').evaluate(({ lang, dataset }) => `${lang} ${dataset['theme']}`),
    ).toBe(look);
    expect(painted).toHaveLength(count);

    await page.unrouteAll();
    await page.reload();
    await page.locator('.first-paint').waitFor({ state: 'detached' });
    expect(await partsIn(page, 'br-root')).toEqual(painted);
  },
);

it('leaves no dead Back after a reload with a dialog open', async () => {
  const page = await visit('', {}, PHONE);
  await page.locator('br-game-card a.play').first().click();
  await button(page, 'Top 10').click();
  await page.waitForSelector('br-dialog-frame');
  await page.reload();
  await page.waitForFunction(() => document.querySelector('br-tile') && !history.state?.dialog);
  await page.goBack();
  await page.waitForSelector('br-round-card');
  expect(new URL(page.url()).pathname).toBe('/');
});
