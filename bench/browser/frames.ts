import { MOVE_IDS } from '@breakroom/finger-wag/rules';
import { progressAboutToUse } from '@breakroom/testing';
import type { Page } from 'playwright-core';
import { figure, median, percentile, report } from '../measure';
import { withBrowser } from './visitor';

const HALF_A_FRAME_MS = 1000 / 60 / 2;
const LONG_TASK_MS = 50;
const ROUNDS = 5;

/** The least that any canvas game costs on this machine. */
const BARE_CANVAS = `<canvas width="800" height="600"></canvas><script>
  const pen = document.querySelector('canvas').getContext('2d');
  requestAnimationFrame(function draw(time) {
    pen.clearRect(0, 0, 800, 600);
    pen.fillRect(time % 800, 300, 10, 10);
    requestAnimationFrame(draw);
  });
</script>`;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
}

/** Traces `play` at a quarter of the CPU's speed, and sums the main thread's tasks frame by frame. */
async function trace(page: Page, play: () => Promise<void>) {
  const browser = page.context().browser()!;
  await page.waitForTimeout(300);
  await (
    await page.context().newCDPSession(page)
  ).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await browser.startTracing(page, {
    categories: [
      '-*',
      'disabled-by-default-devtools.timeline',
      'disabled-by-default-devtools.timeline.frame',
    ],
  });
  await play();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;

  const starts = events
    .filter(({ name }) => name === 'BeginMainThreadFrame')
    .sort((a, b) => a.ts - b.ts);
  const { pid, tid } = starts[0]!;
  const tasks = events.filter(
    (event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid && event.dur,
  );
  const frames = starts.map(() => 0);
  for (const { ts, dur = 0 } of tasks) {
    frames[
      Math.max(
        0,
        starts.findLastIndex((start) => start.ts <= ts + dur),
      )
    ]! += dur / 1000;
  }
  return {
    frame: percentile(frames, 0.95),
    task: Math.max(...tasks.map(({ dur = 0 }) => dur / 1000)),
  };
}

async function medianOf(round: () => ReturnType<typeof trace>) {
  const rounds = [];
  for (let count = 0; count < ROUNDS; count++) rounds.push(await round());
  return {
    frame: median(rounds.map((one) => one.frame)),
    task: median(rounds.map((one) => one.task)),
  };
}

const tell = ({ frame = 0, task = 0 }) =>
  `${figure(frame)} ms at the 95th percentile, longest task ${figure(task)} ms`;

async function reportRounds(name: string, round: () => ReturnType<typeof trace>) {
  const result = await medianOf(round);
  report(
    `Frame time at 4× slowdown, ${name}`,
    tell(result),
    '8.3 and 50 ms',
    result.frame < HALF_A_FRAME_MS && result.task <= LONG_TASK_MS,
  );
}

async function sweepMouse(page: Page) {
  for (let step = 0; step < 80; step++) {
    if (step % 20 === 0) await page.keyboard.press('Space');
    await page.mouse.move(720 + 30 * Math.sin(step / 3), 500);
    await page.waitForTimeout(40);
  }
}

export function benchFrames() {
  return withBrowser(async (newPage, { url }) => {
    const floor = await medianOf(async () => {
      const page = await newPage();
      await page.setContent(BARE_CANVAS);
      return trace(page, () => sweepMouse(page));
    });
    report('Frame time at 4× slowdown, a bare canvas with one moving dot', tell(floor));

    await reportRounds('Brick Breaker', async () => {
      const page = await newPage();
      await page.goto(`${url}brick-breaker`, { waitUntil: 'networkidle' });
      await page.keyboard.press('Space');
      await page.waitForLoadState('networkidle');
      return trace(page, () => sweepMouse(page));
    });

    for (const move of MOVE_IDS) {
      await reportRounds(move, async () => {
        const page = await newPage({ 'finger-wag:progress': progressAboutToUse(move) });
        await page.goto(`${url}finger-wag`, { waitUntil: 'networkidle' });
        // The first input fetches the dialogs, which is not part of an effect.
        await page.keyboard.press('Shift');
        return trace(page, async () => {
          await page.keyboard.press('1');
          await page.waitForTimeout(2500);
        });
      });
    }
  });
}
