import { GAUNTLET_RUNS, RUNS_2048, savedRunText } from '@breakroom/testing';
import type { Page } from 'playwright-core';
import { percentile, report } from '../measure';
import { speedSetting, withBrowser } from './visitor';

const KEYS: Record<string, string> = { L: 'a', R: 'd', U: 'w', D: 's' };
const longestOf = <Run extends { inputs: string }>(runs: Run[]) =>
  runs.toSorted((a, b) => b.inputs.length - a.inputs.length)[0]!;

/** In the page: counts the frames from each input to the first that paints something else. */
function watchPicture([type, selector]: [string, string]) {
  const element = document.querySelector(selector)!;
  const picture = () =>
    element instanceof HTMLCanvasElement
      ? element
          .getContext('2d')!
          .getImageData(0, element.height * 0.93, element.width, 1)
          .data.join()
      : element.innerHTML;
  const probe = document.body.appendChild(document.createElement('div'));
  const counts: number[] = [];
  Object.assign(window, { counts });

  // A new observer reports after a frame's callbacks, just before that frame is painted.
  const nextPaint = () =>
    new Promise<void>((resolve) => {
      const observer = new ResizeObserver(() => resolve(observer.disconnect()));
      observer.observe(probe);
    });
  const count = async () => {
    const before = picture();
    let frames = 1;
    for (await nextPaint(); picture() === before && frames < 5; frames++) {
      await new Promise(requestAnimationFrame);
      await nextPaint();
    }
    counts.push(frames);
  };
  addEventListener(type, count, { capture: true });
}

async function reportFrames<Input>(
  name: string,
  page: Page,
  watched: [string, string],
  inputs: Input[],
  give: (input: Input) => Promise<void>,
) {
  await page.evaluate(watchPicture, watched);
  for (const input of inputs) {
    await give(input);
    await page.waitForTimeout(watched[1] === 'br-battle-screen' ? 330 : 100);
  }
  const frames = percentile(await page.evaluate<number[]>('counts'), 0.95);
  report(
    `Input to changed picture, ${name}`,
    `Frame ${frames} at the 95th percentile of ${inputs.length}`,
    'Frame 1',
    frames === 1,
  );
}

export function benchInput() {
  return withBrowser(async (newPage, { url }) => {
    const { seed, inputs } = longestOf(RUNS_2048);
    const keys = Array.from(inputs, (letter) => KEYS[letter]!);
    let page = await newPage({ 'run:2048': savedRunText({ seed, inputs: '' }) });
    await page.goto(`${url}2048`, { waitUntil: 'networkidle' });
    await reportFrames('2048', page, ['keydown', '.tiles'], keys.slice(0, 60), (key) =>
      page.keyboard.press(key),
    );

    await Promise.all(
      keys.slice(60, 260).flatMap((key) => [page.keyboard.down(key), page.keyboard.up(key)]),
    );
    const played = JSON.parse(
      await page.evaluate(() => localStorage.getItem('breakroom:run:2048')!),
    ).inputs;
    report(
      '200 keys sent at once, 2048',
      `${260 - played.length} lost`,
      '0',
      played === inputs.slice(0, 260),
    );

    page = await newPage();
    await page.goto(`${url}brick-breaker`, { waitUntil: 'networkidle' });
    await page.keyboard.press('Space');
    const places = Array.from({ length: 60 }, (_, index) => 500 + (index % 2) * 200 + index);
    await reportFrames('Brick Breaker', page, ['pointermove', 'canvas'], places, (x) =>
      page.mouse.move(x, 500),
    );

    const gauntlet = longestOf(GAUNTLET_RUNS);
    page = await newPage({
      'run:finger-wag': savedRunText({ ...gauntlet, inputs: '' }),
      ...speedSetting('instant', true),
    });
    await page.goto(`${url}finger-wag`, { waitUntil: 'networkidle' });
    const picks = Array.from(gauntlet.inputs.slice(0, 60), (digit) => String(Number(digit) + 1));
    await reportFrames('Finger Wag Battle', page, ['keydown', 'br-battle-screen'], picks, (key) =>
      page.keyboard.press(key),
    );
  });
}
