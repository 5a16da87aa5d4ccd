import { launchChromium } from '@breakroom/testing/browsers';
import { startBreakroom, type Breakroom } from '@breakroom/testing/site';
import type { Page } from 'playwright-core';

/** What is on screen once each game can be played. */
export const PLAYABLE = {
  '2048': 'br-tile',
  'brick-breaker': 'canvas',
  'finger-wag': 'br-lobby-screen',
};

export const speedSetting = (speed: string, isInGauntlet = false) => ({
  'finger-wag:settings': JSON.stringify({ version: 1, speed, isInGauntlet }),
});

type NewPage = (saves?: Record<string, string>) => Promise<Page>;

/** Gives `work` a server, and pages that each have an empty cache and these saves. */
export async function withBrowser(work: (newPage: NewPage, site: Breakroom) => Promise<void>) {
  const site = await startBreakroom();
  const browser = await launchChromium('--host-resolver-rules=MAP *.test 127.0.0.1');
  const newPage: NewPage = async (saves = {}) => {
    for (const context of browser.contexts()) await context.close();
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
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
