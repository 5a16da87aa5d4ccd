import { readFileSync } from 'node:fs';
import { button, eventually, sharedSite } from './site';

const { site, visit } = sharedSite();
const fixtureOf = (name: string) =>
  JSON.parse(readFileSync(`libs/testing/fixtures/release-3/${name}`, 'utf8'));

it("knows the player from release 3's browser saves, and sets none aside", async () => {
  await site().callApi('import', fixtureOf('export.json'));
  const saves = Object.entries(fixtureOf('browser-saves.json')).map(([key, text]) => [
    key.replace('breakroom:', ''),
    text,
  ]);
  const page = await visit('me', Object.fromEntries(saves));
  await page.waitForURL('**/players/*');
  await eventually(async () => expect(await page.locator('h1').innerText()).toContain('박민아'));
  await page.goto(`${site().url}finger-wag`);
  await button(page, 'Gauntlet').waitFor();
  expect(await page.locator('.purse').innerText()).toContain('400');
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(':kept:');
});
