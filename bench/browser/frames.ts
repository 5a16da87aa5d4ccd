import { brickRushRules, tickInput } from '@breakroom/brick-breaker/rules';
import {
  GAUNTLET_RUNS,
  SOUND_ON,
  play2048,
  playRush,
  progressAboutToUse,
  savedRunText,
} from '@breakroom/testing';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { alternate, figure, report } from '../measure';
import { withBarePages } from './bare-pages';
import { DESKTOP, PHONE, slowDown, speedSetting, withBrowser } from './visitor';

const MOVE_GAP_MS = 150;
const RUSH_LEAD_IN_MS = 600;
const RUSH_SCENE_MS = 2000;
const SYNTHESIS_MS = 2000;

/** The main thread's frames a second during `play`, with the CPU so many times slower. */
async function framesDuring(page: Page, play: (page: Page) => Promise<void>, slowdown = 4) {
  // The first input fetches the dialogs, which is no part of play.
  await page.keyboard.press('Shift');
  await page.waitForTimeout(300);
  await slowDown(page, slowdown);
  await page.evaluate(`window.times = [];
    requestAnimationFrame(function count(time) { times.push(time); requestAnimationFrame(count); })`);
  await play(page);
  const times = await page.evaluate<number[]>('times');
  return ((times.length - 1) * 1000) / (times.at(-1)! - times[0]!);
}

/** Keys are sent by the clock, so that a slow page gets as many as a quick one. */
async function slideTiles(page: Page) {
  for (const key of 'asds'.repeat(4))
    await Promise.all([
      page.keyboard.press(key),
      new Promise((done) => setTimeout(done, MOVE_GAP_MS)),
    ]);
}

async function playBricks(page: Page) {
  for (let serve = 0; serve < 5; serve++) {
    await page.keyboard.press('Space');
    await page.waitForTimeout(500);
  }
}

/** A saved game with 12 balls, most of which go on breaking bricks unattended through the scene. */
function twelveBalls() {
  for (let seed = 0; ; seed++) {
    const { state, run } = playRush(seed, { until: ({ balls }) => balls.length === 12 });
    if (state.balls.length < 12) continue;
    const { combo } = state;
    for (let tick = 0; tick < (RUSH_LEAD_IN_MS + RUSH_SCENE_MS) * 0.06; tick++)
      brickRushRules.step(state, tickInput(state.paddleX));
    if (state.balls.length >= 10 && state.combo >= combo + 20) return savedRunText(run);
  }
}

async function resumeRush(page: Page) {
  await page.keyboard.press('p');
  // The pause screen closes and a slow device lowers its sharpness: each costs frames once.
  await page.waitForTimeout(RUSH_LEAD_IN_MS);
  await page.evaluate('times.length = 0');
  await page.waitForTimeout(RUSH_SCENE_MS);
}

async function playCard(page: Page) {
  await page.keyboard.press('1');
  await page.waitForTimeout(2500);
}

interface Scene {
  name: string;
  path: string;
  play: (page: Page) => Promise<void>;
  saves?: Record<string, string>;
}

function compare(
  barePath: string,
  scenes: Scene[],
  device: BrowserContextOptions,
  target: number,
  slowdown = 4,
) {
  return withBarePages((bareUrl) =>
    withBrowser(async (newPage, { url }) => {
      const measure =
        (address: string, { play, saves }: Scene) =>
        async () => {
          const page = await newPage(saves, device);
          await page.goto(address, { waitUntil: 'networkidle' });
          return framesDuring(page, play, slowdown);
        };
      const [bare, ...rates] = await alternate(
        measure(bareUrl + barePath, scenes[0]!),
        ...scenes.map((scene) => measure(url + scene.path, scene)),
      );
      for (const [index, rate] of rates.entries()) {
        report(
          `Frames a second, ${scenes[index]!.name}, ${device === PHONE ? 'phone' : 'desktop'}, ${slowdown}× slower`,
          `${figure(rate)}, ${figure(rate / bare)}× a bare page's ${figure(bare)}`,
          `${target}×`,
          rate / bare >= target,
        );
      }
    }),
  );
}

export async function benchTileFrames() {
  const scenes = ['2048-3x3', '2048', '2048-5x5'].map((path) => ({
    name: path,
    path,
    play: slideTiles,
  }));
  await compare('tiles.html', scenes, PHONE, 0.9);
  await compare('tiles.html', scenes, PHONE, 0.9, 6);
}

const brickScenes = (): Scene[] => [
  { name: 'Classic', path: 'brick-breaker', play: playBricks },
  {
    name: 'Rush with 12 balls',
    path: 'brick-rush',
    play: resumeRush,
    saves: { 'run:brick-rush': twelveBalls() },
  },
];

export async function benchBrickFrames() {
  const scenes = brickScenes();
  await compare('canvas.html', scenes, PHONE, 0.9);
  await compare('canvas.html', scenes, DESKTOP, 0.8);
}

export async function benchCanvasFrames() {
  const scenes = (['hyper-beam', 'hydro-pump', 'thunderbolt'] as const).map((move) => ({
    name: move,
    path: 'finger-wag',
    play: playCard,
    saves: { 'finger-wag:progress': progressAboutToUse(move) },
  }));
  await compare('canvas.html', scenes, PHONE, 0.9);
  await compare('canvas.html', scenes, PHONE, 0.85, 6);
  await compare('canvas.html', scenes, DESKTOP, 0.8);
}

/** Each family's busiest scene with sound and music on, beside the same scene in silence. */
export function benchSoundFrames() {
  const scenes: Scene[] = [
    { name: '2048', path: '2048', play: slideTiles },
    brickScenes()[1]!,
    {
      name: 'hyper-beam',
      path: 'finger-wag',
      play: playCard,
      saves: { 'finger-wag:progress': progressAboutToUse('hyper-beam') },
    },
  ];
  return withBrowser(async (newPage, { url }) => {
    for (const { name, path, play, saves } of scenes) {
      const measure = (sound: Record<string, string>) => async () => {
        const page = await newPage({ ...saves, ...sound }, PHONE);
        await page.goto(url + path, { waitUntil: 'networkidle' });
        await page.waitForTimeout(SYNTHESIS_MS);
        return framesDuring(page, play);
      };
      const [silent, sounding] = await alternate(measure({}), measure({ sound: SOUND_ON }));
      report(
        `Frames a second with sound and music, ${name}`,
        `${figure(sounding)}, ${figure(sounding / silent)}× the ${figure(silent)} without`,
        '0.95×',
        sounding / silent >= 0.95,
      );
    }
  });
}

/** Each family's race, beside the same game with nobody to race. */
export function benchRaceFrames() {
  const races = [
    { game: '2048', run: play2048(1, 200), play: slideTiles },
    { game: 'brick-rush', run: playRush(1).run, play: playBricks },
    { game: 'finger-wag', run: GAUNTLET_RUNS[2]!, play: playCard },
  ];
  return withBrowser(async (newPage, site) => {
    for (const { game, run, play } of races) {
      const { id } = await site.callApi(`games/${game}/scores`, { rules: 1, ...run, name: 'Ada' });
      const unplayed = game === 'brick-rush' ? brickRushRules.encode([]) : '';
      const saves = {
        [`run:${game}`]: savedRunText({ seed: run.seed, inputs: unplayed }),
        ...speedSetting('normal', true),
      };
      const measure = (path: string) => async () => {
        const page = await newPage(saves, PHONE);
        await page.goto(site.url + path, { waitUntil: 'networkidle' });
        if (game === 'finger-wag') await page.waitForSelector('br-hand');
        return framesDuring(page, play);
      };
      const [alone, racing] = await alternate(measure(game), measure(`race/${id}`));
      report(
        `Frames a second in a race, ${game}`,
        `${figure(racing)}, ${figure(racing / alone)}× the ${figure(alone)} alone`,
        '0.9×',
        racing / alone >= 0.9,
      );
    }
  });
}

/** The music is made while the game goes on. */
export function benchMusicFrames() {
  const withoutMusic = JSON.stringify({ ...JSON.parse(SOUND_ON), hasMusic: false });
  return withBrowser(async (newPage, { url }) => {
    const measure = (isTurnedOn: boolean) => async () => {
      const page = await newPage({ sound: withoutMusic }, PHONE);
      await page.goto(`${url}2048`, { waitUntil: 'networkidle' });
      await page.keyboard.press('a');
      await page.waitForTimeout(SYNTHESIS_MS);
      await page.getByRole('button', { name: 'Volume and music' }).click();
      const music = await page.getByRole('switch', { name: 'Music' }).elementHandle();
      return framesDuring(page, async () => {
        if (isTurnedOn) await music!.dispatchEvent('click');
        await page.keyboard.press('Escape');
        await slideTiles(page);
      });
    };
    const [without, making] = await alternate(measure(false), measure(true));
    report(
      'Frames a second as music is turned on, 2048',
      `${figure(making)}, ${figure(making / without)}× the ${figure(without)} without`,
      '0.97×',
      making / without >= 0.97,
    );
  });
}
