import {
  ApplicationRef,
  ChangeDetectionStrategy,
  Component,
  afterEveryRender,
  inject,
} from '@angular/core';
import { TestBed } from '@angular/core/testing';
import type { BrickState } from '@breakroom/brick-breaker/rules';
import { playBricks, savedRunText } from '@breakroom/testing';
import { ScoreDialogs } from '@breakroom/web/posting';
import type { Subscription } from 'rxjs';
import { intents } from '../controllers/intents';
import type { Frame } from '../frame';
import { GameService } from './game.service';

const SAVE_KEY = 'breakroom:run:brick-breaker';
const RUNS = {
  idle: playBricks(1, { until: () => true }).run,
  paused: playBricks(1, { until: ({ score }) => score > 0 }).run,
  clear: playBricks(1, { until: ({ phase }) => phase === 'clear' }).run,
  gameover: playBricks(1, { until: () => false, givesUp: ({ score }) => score > 0 }).run,
};

@Component({
  template:
    '{{ game.status() }} {{ game.hud().score }} {{ game.ranked.session.best() }} {{ game.ranked.postStatus() }}',
  providers: [GameService],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class Page {
  readonly game = inject(GameService);
}

let input: Subscription;
let dialogs: { showTop: jest.Mock; confirmGivingUp: jest.Mock };

beforeEach(() => {
  jest.useFakeTimers();
  dialogs = { showTop: jest.fn(), confirmGivingUp: jest.fn().mockResolvedValue(true) };
});
afterEach(() => input.unsubscribe());

function open(from: keyof typeof RUNS) {
  localStorage.setItem(SAVE_KEY, savedRunText(RUNS[from]));
  TestBed.configureTestingModule({ providers: [{ provide: ScoreDialogs, useValue: dialogs }] });
  const fixture = TestBed.createComponent(Page);
  fixture.autoDetectChanges();
  const { game } = fixture.componentInstance;
  const frames: Frame<BrickState>[] = [];
  game.frames$.subscribe((frame) => frames.push(frame));
  input = intents(document, () => ({ left: 100, width: 400 }), 800).subscribe((intent) =>
    game.follow(intent),
  );
  return { game, frames, state: () => frames.at(-1)!.state };
}

function serving() {
  const scene = open('idle');
  down('Space');
  return scene;
}

const down = (code: string) => document.dispatchEvent(new KeyboardEvent('keydown', { code }));
const up = (code: string) => document.dispatchEvent(new KeyboardEvent('keyup', { code }));
const wait = (ms: number) => jest.advanceTimersByTimeAsync(ms);
const moveMouse = (clientX: number) =>
  document.dispatchEvent(
    Object.assign(new MouseEvent('pointermove', { clientX }), { pointerType: 'mouse' }),
  );

describe('the keys in each state', () => {
  const KEYS = ['Space', 'KeyP', 'Escape', 'KeyQ', 'KeyR', 'KeyS'];
  // `new` is a new game, which the player is asked about first. A dash is no change.
  // prettier-ignore
  const TABLE = {
    idle:     ['playing', '-',       '-',        '-',        '-',           'top 10'],
    playing:  ['-',       'paused',  'paused',   '-',        '-',           '-'],
    paused:   ['-',       'playing', 'playing',  'new idle', '-',           '-'],
    clear:    ['playing', '-',       'new idle', 'new idle', 'new playing', 'top 10'],
    gameover: ['-',       '-',       'new idle', 'new idle', 'new playing', 'top 10'],
  };
  const cells = Object.entries(TABLE).flatMap(([status, row]) =>
    row.map((outcome, index) => [status, KEYS[index]!, outcome]),
  );

  it.each(cells)('%s, %s: %s', async (status, key, outcome) => {
    const { game, state } = open(status === 'playing' ? 'paused' : (status as keyof typeof RUNS));
    if (status === 'playing') down('KeyP');
    expect(game.status()).toBe(status);
    const before = state();
    down(key);
    await wait(50);

    const isNew = state() !== before;
    const changes = [
      isNew && 'new',
      game.status() !== status && game.status(),
      dialogs.showTop.mock.calls.length > 0 && 'top 10',
    ];
    expect(changes.filter(Boolean).join(' ') || '-').toBe(outcome);
    expect(dialogs.confirmGivingUp).toHaveBeenCalledTimes(Number(isNew));
  });

  it.each(['idle', 'paused', 'clear', 'gameover'] as const)(
    '%s: nothing moves the paddle',
    async (status) => {
      const { frames } = open(status);
      down('KeyA');
      moveMouse(120);
      await wait(200);
      expect(frames).toHaveLength(1);
    },
  );

  it('playing, Space: launches a ball that rides the paddle', async () => {
    const { state } = serving();
    await wait(500);
    expect(state()).toMatchObject({ phase: 'serve', ticks: 0 });
    down('Space');
    await wait(50);
    expect(state().phase).toBe('flight');
  });
});

it('keeps the game when the player declines to quit', async () => {
  dialogs.confirmGivingUp.mockResolvedValue(false);
  const { game } = open('paused');
  down('KeyQ');
  await wait(50);
  expect([game.status(), game.hud().score]).toEqual(['paused', RUNS.paused.score]);
});

describe('the paddle', () => {
  it.each([
    ['ArrowLeft', -8],
    ['KeyA', -8],
    ['ArrowRight', 8],
    ['KeyD', 8],
  ])('moves with %s by %i a tick, and shows it in the next frame', async (code, step) => {
    const { state, frames } = serving();
    down(code);
    jest.advanceTimersToNextFrame();
    expect(Math.sign(frames.at(-1)!.paddleX - 400)).toBe(Math.sign(step));
    await wait(320);
    expect([state().ticks, state().paddleX]).toEqual([20, 400 + 20 * step]);
  });

  it('moves for a key tap that falls between two ticks', async () => {
    const { state } = serving();
    down('KeyD');
    up('KeyD');
    await wait(200);
    expect(state().paddleX).toBe(408);
  });

  it('moves left again after D is tapped while A is held', async () => {
    const { state } = serving();
    down('KeyA');
    down('KeyD');
    await wait(200);
    up('KeyD');
    expect(state().paddleX).toBeGreaterThan(400);
    await wait(2000);
    expect(state().paddleX).toBe(50);
  });

  it('is still after → is held, the window blurs, and play resumes', async () => {
    const { game, state } = serving();
    down('ArrowRight');
    await wait(100);
    window.dispatchEvent(new Event('blur'));
    const { paddleX } = state();
    expect(game.status()).toBe('paused');
    down('KeyP');
    await wait(500);
    expect([game.status(), state().paddleX]).toEqual(['playing', paddleX]);
  });

  it('goes to where the mouse has moved during a pause, once play resumes', async () => {
    const { state } = open('paused');
    moveMouse(150);
    down('KeyP');
    await wait(50);
    expect(state().paddleX).toBe(100);
  });

  it('follows the mouse across a scaled field, and whichever was used last', async () => {
    const { state } = serving();
    down('KeyA');
    moveMouse(400);
    await wait(200);
    expect(state().paddleX).toBe(600);
    down('KeyD');
    await wait(1000);
    expect(state().paddleX).toBe(750);
  });
});

it('is paused, saved and in the same state after 30 s in a hidden tab', async () => {
  const { game, state } = open('paused');
  down('KeyP');
  await wait(300);
  jest.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  document.dispatchEvent(new Event('visibilitychange'));
  const before = JSON.stringify(state());
  await wait(30_000);

  expect([game.status(), JSON.stringify(state()), jest.getTimerCount()]).toEqual([
    'paused',
    before,
    0,
  ]);
  expect(localStorage.getItem(SAVE_KEY)).not.toContain(RUNS.paused.inputs);
});

it('draws the ball between two ticks', async () => {
  const { frames } = serving();
  down('Space');
  await wait(1000);
  const heights = frames.map(({ state, placeOf }) => placeOf(state.ball).y);
  const rises = heights.slice(5).map((y, index) => heights[index + 4]! - y);
  // The fake display's frames are 16 ms apart, so some hold no tick. The ball moves evenly all the same.
  expect(Math.max(...rises) - Math.min(...rises)).toBeLessThan(1e-6);
  expect(rises[0]).toBeGreaterThan(3);
});

it('saves in flight, and runs change detection only when the text changes', async () => {
  const { game, state } = serving();
  down('Space');
  await wait(100);
  const saved = localStorage.getItem(SAVE_KEY);
  const texts = new Set([game.hud()]);
  game.frames$.subscribe(({ state: { ball } }) => {
    texts.add(game.hud());
    moveMouse(100 + ball.x / 2);
  });
  const rendered = jest.fn();
  afterEveryRender(() => rendered(), { injector: TestBed.inject(ApplicationRef).injector });
  await wait(50);
  rendered.mockClear();
  await wait(10_000);

  expect(state()).toMatchObject({ phase: 'flight', lives: 3 });
  expect(texts.size).toBeGreaterThan(3);
  expect(localStorage.getItem(SAVE_KEY)).not.toBe(saved);
  expect(rendered).toHaveBeenCalledTimes(texts.size - 1);
});

it('counts down from 3 before it resumes, unless the player turns away', async () => {
  const { game } = open('paused');
  const seen = [];
  game.resumeAfterCountdown();
  for (let step = 0; step < 4; step++, await wait(700))
    seen.push(game.countdown() ?? game.status());
  expect(seen).toEqual([3, 2, 1, 'playing']);

  down('KeyP');
  game.resumeAfterCountdown();
  window.dispatchEvent(new Event('blur'));
  await wait(5000);
  expect([game.countdown(), game.status()]).toEqual([undefined, 'paused']);
});
