import type { Page } from 'playwright-core';

/** Waits until the service worker holds every file and controls the page. */
export async function untilKept(page: Page) {
  const isKept = async () => {
    const { hashTable } = await (await fetch('ngsw.json')).json();
    const kept = await Promise.all(
      Object.keys(hashTable).map((path) => caches.match(path, { ignoreVary: true })),
    );
    return kept.every(Boolean) && navigator.serviceWorker.controller !== null;
  };
  while (!(await page.evaluate(isKept))) await page.waitForTimeout(250);
}
