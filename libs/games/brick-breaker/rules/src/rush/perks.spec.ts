import { ball, catchItem, overPaddle, run, scene, standing, under43 } from '../../test/rush-scene';
import { tickInput } from '../tick-input';
import { beginNextWave } from './flow';
import { paddleWidthOf } from './items';
import { brickRushRules } from './rules';
import type { PerkId, RushState } from './state';

type Scene = Parameters<typeof scene>[0];
const after =
  (ticks: number, fields: Scene, read: (state: RushState) => unknown) => (perks: PerkId[]) => {
    const state = scene({ ...structuredClone(fields), perks });
    run(state, ticks);
    return read(state);
  };
const scoreOf = ({ score }: RushState) => score;
const oneBrick = { bricks: { 43: 'normal' }, balls: [under43()] } satisfies Scene;
const falling = (kind: 'gold' | 'fire' | 'split', x = 240, y = 670) => ({
  drops: [{ kind, x, y, waitTicks: 0 }],
});

/** What is seen without the perk, and with it. */
const CASES: Record<PerkId, [(perks: PerkId[]) => unknown, unknown, unknown]> = {
  twin: [after(0, {}, (state) => (beginNextWave(state), state.balls.length)), 1, 2],
  drill: [after(1, { ...oneBrick, bricks: { 43: 'hard' } }, scoreOf), 0, 25],
  magnet: [after(99, falling('gold', 100, 300), scoreOf), 0, 25],
  sticky: [after(20, { balls: [overPaddle()] }, ({ balls }) => balls[0]!.y), 538, 671],
  spark: [
    after(1, { ...oneBrick, bricks: { 43: 'normal', 0: 'normal', 27: 'hard' }, hits: 5 }, standing),
    [0, 27],
    [0],
  ],
  lasting: [after(1, falling('fire'), ({ timers }) => timers.fire), 300, 600],
  heart: [after(0, {}, ({ lives }) => lives), 3, 4],
  bank: [after(30, { bricks: { 40: 'normal' }, balls: [ball(12, 300, -4, -6)] }, scoreOf), 10, 20],
  slim: [after(1, oneBrick, (state) => [paddleWidthOf(state), state.score]), [96, 10], [76, 14]],
  midas: [after(1, falling('gold'), scoreOf), 25, 50],
  guard: [after(1, falling('split'), ({ nets }) => nets), 0, 1],
  nova: [
    after(
      1,
      { ...oneBrick, bricks: { 43: 'special', 44: 'special', 45: 'hard', 47: 'normal' } },
      standing,
    ),
    [44, 45, 47],
    [47],
  ],
  bullseye: [after(1, { balls: [overPaddle(4)] }, ({ bombs }) => bombs), 0, 1],
  overdrive: [after(1, { ...oneBrick, combo: 39 }, scoreOf), 30, 40],
  crowd: [after(1, { ...oneBrick, balls: [under43(), ball(50, 500)] }, scoreOf), 10, 15],
};

it.each(Object.entries(CASES))('%s does what its line says', (perk, [see, without, withIt]) => {
  expect([see([]), see([perk as PerkId])]).toEqual([without, withIt]);
});

it.each([
  ['drill', 'a later hit', { bricks: { 43: 'hard' }, balls: [{ ...under43(), hasHit: true }] }],
  ['bank', 'a direct hit', oneBrick],
  ['crowd', 'one ball', oneBrick],
  ['bullseye', 'a return off the centre', { balls: [overPaddle(5)] }],
  ['sticky', 'two balls', { balls: [overPaddle(), ball(50, 500)] }],
] as [PerkId, string, Scene][])('%s does nothing for %s', (perk, _, fields) => {
  const see = after(5, fields, ({ score, bombs, balls }) => [score, bombs, balls]);
  expect(see([perk])).toEqual(see([]));
});

it('a held ball is aimed by sliding under it, with the clock stopped, and a tap lets it go', () => {
  const state = scene({ balls: [overPaddle()], perks: ['sticky'] });
  run(state, 1);
  run(state, 10, 216);
  expect(state.ticksLeft).toBe(3300);
  brickRushRules.step(state, tickInput(216, true));
  run(state, 1);
  expect(state.balls[0]!.x).toBeCloseTo(243.5);
});

it('multiplies the points of perks, Dare and the combo together', () => {
  const state = scene({
    ...oneBrick,
    balls: [{ ...ball(210, 279), isOffWall: true }],
    combo: 50,
    perks: ['bank', 'slim', 'overdrive'],
  });
  catchItem(state, 'dare');
  run(state, 1);
  expect(state.score).toBe(224);
});
