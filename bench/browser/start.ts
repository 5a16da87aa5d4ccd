import type { Page } from 'playwright-core';
import { alternate, figure, report } from '../measure';
import { withBarePages } from './bare-pages';
import { PHONE, slowDown, withBrowser } from './visitor';

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
/** The original 2048 takes about 1.7 times as long as the bare page, and the aim is 1.6 times the original. */
const TARGET = 2.7;

/** Milliseconds from a first visit's start until `selector` is on the page. */
async function timeUntil(page: Page, url: string, selector: string) {
  const session = await slowDown(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
  await page.addInitScript(`window.playable = new Promise((resolve) =>
    new MutationObserver(() => document.querySelector('${selector}') && resolve(performance.now()))
      .observe(document, { childList: true, subtree: true }))`);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate<number>('playable');
}

export function benchStart() {
  return withBarePages((bareUrl) =>
    withBrowser(async (newPage, { url }) => {
      const [bare, own] = await alternate(
        async () => timeUntil(await newPage({}, PHONE), `${bareUrl}tiles.html`, 'br-tile'),
        async () => timeUntil(await newPage({}, PHONE), `${url}2048`, 'br-tile'),
      );
      const lobbyTime = (readTime: () => number) => async () => {
        const page = await newPage({}, PHONE);
        await timeUntil(page, url, 'br-game-card');
        return page.evaluate(readTime);
      };
      const [painted, arrived] = await alternate(
        lobbyTime(() => performance.getEntriesByName('first-contentful-paint')[0]!.startTime),
        lobbyTime(() =>
          Math.max(
            ...performance
              .getEntriesByType('resource')
              .filter(({ name }) => name.includes('/main-'))
              .map(({ startTime, duration }) => startTime + duration),
          ),
        ),
      );
      report(
        "The lobby's first paint",
        `${figure(painted)} ms, ${figure(painted / arrived)}× the ${figure(arrived)} until its main script is in`,
        '0.5×',
        painted <= arrived / 2,
      );
      report(
        'Time until 2048 is playable',
        `${figure(own)} ms, ${figure(own / bare)}× a bare page's ${figure(bare)}`,
        `${TARGET}×`,
        own / bare <= TARGET,
      );
    }),
  );
}
