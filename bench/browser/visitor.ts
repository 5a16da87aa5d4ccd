import { launchChromium } from '@breakroom/testing/browsers';
import { startBreakroom, type Breakroom } from '@breakroom/testing/site';
import type { BrowserContextOptions, Page } from 'playwright-core';

/** What is on screen once each game can be played. */
export const PLAYABLE = {
  '2048': 'br-tile',
  'brick-breaker': 'canvas',
  'brick-rush': 'canvas',
  'finger-wag': 'br-lobby-screen',
};

export const speedSetting = (speed: string, isInGauntlet = false) => ({
  'finger-wag:settings': JSON.stringify({ version: 1, speed, isInGauntlet }),
});

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

type NewPage = (saves?: Record<string, string>, device?: BrowserContextOptions) => Promise<Page>;

export async function slowDown(page: Page, rate = 4) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  return session;
}

/** Gives `work` a server, and pages that each have an empty cache and these saves. */
export async function withBrowser(work: (newPage: NewPage, site: Breakroom) => Promise<void>) {
  const site = await startBreakroom();
  const browser = await launchChromium('--host-resolver-rules=MAP *.test 127.0.0.1');
  const newPage: NewPage = async (saves = {}, device = DESKTOP) => {
    for (const context of browser.contexts()) await context.close();
    const context = await browser.newContext({
      ...device,
      locale: 'en',
      serviceWorkers: 'block',
    });
    await context.addInitScript((texts) => {
      for (const [key, text] of Object.entries(texts))
        localStorage.setItem(`breakroom:${key}`, text);
    }, saves);
    return context.newPage();
  };
  await work(newPage, site).finally(() => Promise.all([browser.close(), site.dispose()]));
}
