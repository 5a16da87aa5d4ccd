import { figure, report } from '../measure';
import { PLAYABLE, withBrowser } from './visitor';

const PAGES = [
  ['', 'br-game-card', 120],
  ['2048', PLAYABLE['2048'], 120],
  ['brick-breaker', PLAYABLE['brick-breaker'], 130],
  ['brick-rush', PLAYABLE['brick-rush'], 160],
  ['finger-wag', PLAYABLE['finger-wag'], 220],
  ['finger-wag-journey', 'br-rival-choice', 220],
] as const;

const GZIP_ALLOWANCE = 15;

export function benchTransfer() {
  return withBrowser(async (newPage, site) => {
    for (const [path, playable, budget] of PAGES) {
      const totals = [];
      // A browser asks for brotli on localhost, and for gzip from any other plain http host.
      for (const url of [site.url, site.url.replace('127.0.0.1', 'intranet.test')]) {
        const page = await newPage();
        const sizes = new Map<string, number>();
        page.on('requestfinished', async (request) => {
          const { responseBodySize, responseHeadersSize } = await request.sizes();
          sizes.set(
            request.url(),
            Math.max(sizes.get(request.url()) ?? 0, responseBodySize + responseHeadersSize),
          );
        });
        await page.addInitScript((selector) => {
          new MutationObserver((_, observer) => {
            if (!document.querySelector(selector)) return;
            performance.mark('playable');
            observer.disconnect();
          }).observe(document, { childList: true, subtree: true });
        }, playable);
        await page.goto(url + path, { waitUntil: 'networkidle' });
        const needed = await page.evaluate(() => {
          const [mark] = performance.getEntriesByName('playable');
          const early = performance
            .getEntriesByType('resource')
            .filter(({ startTime }) => startTime <= mark!.startTime);
          return [
            location.href,
            ...early.map(({ name }) => name),
            ...[...document.images].map(({ src }) => src),
          ];
        });
        totals.push([...new Set(needed)].reduce((sum, name) => sum + sizes.get(name)!, 0) / 1000);
      }
      report(
        `Transfer until playable, \`/${path}\``,
        `${figure(totals[0]!)} kB brotli, ${figure(totals[1]!)} kB gzip`,
        `${budget} and ${budget + GZIP_ALLOWANCE} kB`,
        totals[0]! <= budget && totals[1]! <= budget + GZIP_ALLOWANCE,
      );
    }
  });
}
