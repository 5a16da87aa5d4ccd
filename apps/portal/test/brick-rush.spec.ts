import { playRush, savedRunText } from '@breakroom/testing';
import { PHONE, button, eventually, playEveryItem, post, savedRun, sharedSite } from './site';

const { visit } = sharedSite();
const saved = (run: { seed: string; inputs: string }) => ({ 'run:brick-rush': savedRunText(run) });
const AT_OFFER = playRush(1, { until: ({ phase }) => phase === 'clear' }).run;

it('records a game with every item, which the server verifies', async () => {
  const page = await visit('brick-rush');
  const { score } = await playEveryItem(page);
  expect(await post(page, 'Ada')).toContain(`Verified: ${score.toLocaleString('en')} points`);
});

it('starts and serves with one tap, on a field that takes 65% of a phone', async () => {
  const page = await visit('brick-rush', {}, PHONE);
  const { width, height } = (await page.locator('canvas').boundingBox())!;
  expect((width * height) / (390 * 844)).toBeGreaterThan(0.65);
  await page.touchscreen.tap(200, 800);
  await page.locator('.time dd', { hasText: '54' }).waitFor();
  await button(page, 'Pause').tap();
  await page.getByText('Each ball becomes three.').waitFor();
});

it('lets the first serve be placed, and has no game under way before it', async () => {
  const page = await visit('brick-rush');
  await button(page, 'Start').waitFor();
  const picture = () =>
    page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await page.mouse.move(640, 100);
  const centred = await picture();
  await page.mouse.move(0, 100);
  await eventually(async () => expect(await picture()).not.toBe(centred));
  expect((await savedRun(page, 'brick-rush')).isUnderWay).toBe(false);
  await page.keyboard.press('Space');
  // A launch, and a jump to 48.
  await eventually(async () =>
    expect((await savedRun(page, 'brick-rush')).inputs).toMatch(/^RushBEw/),
  );
});

describe('the perks on offer', () => {
  it('take no tap from a finger that is still tapping, and the first one after a rest', async () => {
    const page = await visit('brick-rush', saved(AT_OFFER), PHONE);
    // The same three come back with a reload, and the finger taps all through that.
    const card = page.locator('br-perk-picker .cards button').nth(1);
    const { x, y } = (await card.boundingBox())!;
    const quit = (await page.locator('br-action-bar button').last().boundingBox())!;
    await page.reload({ waitUntil: 'commit' });
    let tapsOnCards = 0;
    while (tapsOnCards < 5) {
      tapsOnCards += await card.count();
      await page.touchscreen.tap(x + 20 + 50 * (tapsOnCards % 2), y + 30);
      await page.touchscreen.tap(quit.x + 20, quit.y + 20);
      await page.waitForTimeout(200);
    }
    expect((await savedRun(page, 'brick-rush')).inputs).toBe(AT_OFFER.inputs);
    await page.getByText('Stop tapping').waitFor();
    await card.tap();
    await page.getByText('Wave 2 of 5').waitFor();
  });

  it('are the same after a reload, ignore Space, and are picked by a number', async () => {
    const page = await visit('brick-rush', saved(AT_OFFER));
    const offered = async () => {
      await page.waitForSelector('br-perk-picker');
      return page.locator('br-perk-picker strong').allInnerTexts();
    };
    const names = await offered();
    await page.reload();
    expect([await offered(), names.length]).toEqual([names, 3]);
    await page.keyboard.press('Space');
    await page.keyboard.press('3');
    await page.reload();
    await eventually(async () => {
      const perks = await page.locator('br-rush-guide strong').allInnerTexts();
      expect(perks.filter((name) => names.includes(name))).toEqual([names[2]]);
    });
  });
});

it('shakes for a lost life, unless motion is reduced', async () => {
  const falling = playRush(1, {
    skill: { delay: 999, error: 0, hand: 0, aims: 0, caution: 0 },
    until: ({ balls }) => balls[0]!.y > 740,
  }).run;
  const shakes = [];
  for (const reducedMotion of ['no-preference', 'reduce'] as const) {
    const page = await visit('brick-rush', saved(falling), { reducedMotion });
    await button(page, 'Resume').waitFor();
    const isShaken = page.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
      document.dispatchEvent(new KeyboardEvent('keydown', { key: 'p' }));
      let isMoved = false;
      for (const end = performance.now() + 1500; performance.now() < end;) {
        await new Promise(requestAnimationFrame);
        const { e, f } = canvas.getContext('2d')!.getTransform();
        isMoved ||= e !== 0 || f !== 0;
      }
      return isMoved;
    });
    shakes.push([await isShaken, await page.locator('.lives dd').innerText()]);
  }
  expect(shakes).toEqual([
    [true, '2♥'],
    [false, '2♥'],
  ]);
});
