import { playBricks, progressAboutToUse } from '@breakroom/testing';
import type { Page } from 'playwright-core';
import { report } from '../measure';
import { withBrowser } from './visitor';

const SETTLE_MS = 2500;
const WATCH_MS = 2000;

async function callbacksOn(page: Page) {
  await page.waitForTimeout(SETTLE_MS);
  const before = await page.evaluate<number>('callbacks');
  await page.waitForTimeout(WATCH_MS);
  return (await page.evaluate<number>('callbacks')) - before;
}

/** A hidden tab is given no frames anyway. Telling a visible page that it is shows if it asks. */
const hide = (page: Page) =>
  page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });

export function benchIdle() {
  return withBrowser(async (newPage, site) => {
    const { run } = playBricks(1, { until: ({ stage }) => stage === 2 });
    const { id } = await site.callApi('games/brick-breaker/scores', { name: 'Ada', ...run });
    async function open(path: string, keys: string[] = []) {
      const page = await newPage({ 'finger-wag:progress': progressAboutToUse('tackle') });
      await page.addInitScript(`{
        const request = requestAnimationFrame;
        window.callbacks = 0;
        requestAnimationFrame = (callback) => request((time) => callback(time, callbacks++));
      }`);
      await page.goto(site.url + path, { waitUntil: 'networkidle' });
      for (const key of keys) await page.keyboard.press(key, { delay: 50 });
      return page;
    }

    if ((await callbacksOn(await open(`replay/${id}`))) === 0)
      throw new Error('No frames are counted.');
    let idle = 0;
    for (const [path, ...keys] of [
      [''],
      ['2048', 'a', 's', 'd'],
      ['2048/scores'],
      ['brick-breaker'],
      ['brick-breaker', 'Space', 'Space', 'p'],
      ['brick-rush'],
      ['brick-rush', 'Space', 'p'],
      ['brick-rush/editor'],
      ['finger-wag'],
      ['finger-wag-journey'],
      [`replay/${id}`, 'Space'],
    ]) {
      idle += await callbacksOn(await open(path!, keys));
    }
    let hidden = 0;
    for (const [path, ...keys] of [['brick-breaker', 'Space', 'Space'], [`replay/${id}`]]) {
      const page = await open(path!, keys);
      await hide(page);
      hidden += await callbacksOn(page);
    }
    report(
      'Frame callbacks in 2 s',
      `${idle} on eleven idle screens, ${hidden} in two hidden games`,
      '0',
      idle + hidden === 0,
    );
  });
}
