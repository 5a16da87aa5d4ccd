import { UNREADABLE, replay } from '@breakroom/engine';
import {
  PROPERTY_RUNS,
  SKILLS,
  numberedSeed,
  playBricks,
  playRush,
  seeds,
} from '@breakroom/testing';
import fc from 'fast-check';
import RUNS_OF_VERSION_1 from '../../fixtures/rush-runs-1.json';
import { ball, overPaddle, run, scene, standing, under43 } from '../../test/rush-scene';
import { brickBreakerRules } from '../classic/rules';
import { pickInput, tickInput } from '../tick-input';
import { paddleWidthOf } from './items';
import { brickRushRules as rules, rulesOfStage } from './rules';
import { SHAPES } from './shapes';
import type { RushState } from './state';

const STARTS = fc.sample(seeds, PROPERTY_RUNS).map((seed) => rules.start(seed));

it.each(RUNS_OF_VERSION_1)(
  'still plays the stored run $seed to its end',
  ({ seed, inputs, ...end }) => {
    expect(replay(rules, { seed, inputs })).toMatchObject({ state: { phase: 'over', ...end } });
  },
);

describe('a seed', () => {
  it('gives five different walls, faster each time, and twelve different perks', () => {
    for (const { waves, offers } of STARTS) {
      expect(new Set(waves.map(({ shape }) => shape)).size).toBe(5);
      expect(waves.map(({ speed }) => speed)).toEqual([7, 7.75, 8.5, 9.25, 10]);
      expect([offers.map((offer) => offer.length), new Set(offers.flat()).size]).toEqual([
        [3, 3, 3, 3],
        12,
      ]);
    }
  });

  it('draws on at least 20 shapes, each of about 40 bricks in all three types', () => {
    const waves = STARTS.flatMap((state) => state.waves);
    expect(new Set(waves.map(({ shape }) => shape)).size).toBe(Object.keys(SHAPES).length);
    expect(Object.keys(SHAPES).length).toBeGreaterThanOrEqual(20);
    for (const drawing of Object.values(SHAPES)) expect(drawing).toMatch(/^(\n +[.nHS]{8}){1,10}$/);
    for (const bricks of waves.map(({ cells }) => cells.filter((cell) => !!cell))) {
      expect(Math.abs(bricks.length - 44)).toBeLessThanOrEqual(8);
      expect(new Set(bricks.map(({ type }) => type)).size).toBe(3);
      expect(bricks.filter(({ item }) => item)).toHaveLength(Math.round(bricks.length / 8));
    }
  });

  it.each(Object.entries({ split: 30, wide: 20, bomb: 20, fire: 10, laser: 10, net: 5, dare: 5 }))(
    'makes %s %i in a hundred items',
    (kind, share) => {
      const items = STARTS.flatMap(({ waves }) =>
        waves.slice(1).flatMap(({ cells }) => cells.flatMap((cell) => cell?.item ?? [])),
      );
      const found = (100 * items.filter((item) => item === kind).length) / items.length;
      expect(Math.abs(found - share)).toBeLessThan(2);
    },
  );

  it("puts a Split in one of the first wave's two lowest plain bricks", () => {
    for (const { bricks } of STARTS) {
      const lowest = bricks.filter((brick) => brick?.type === 'normal').slice(-2);
      expect(lowest.map((brick) => brick!.item)).toContain('split');
    }
  });

  it('gives the same fourth wall and offer, however the earlier waves went', () => {
    const [good, poor] = [SKILLS.expert, SKILLS.regular].map(
      (skill) => playRush(2, { skill, until: ({ wave }) => wave === 4 }).state,
    );
    expect([poor!.wave, poor!.score === good!.score]).toEqual([4, false]);
    expect([poor!.bricks, poor!.offers]).toEqual([good!.bricks, good!.offers]);
  });
});

describe('the combo', () => {
  it.each([
    [4, 10],
    [5, 15],
    [10, 20],
    [19, 20],
    [20, 30],
    [99, 30],
  ])('makes hit %i worth %i', (hit, score) => {
    const state = scene({ bricks: { 43: 'normal' }, balls: [under43()], combo: hit - 1 });
    run(state, 1);
    expect(state).toMatchObject({ score, combo: hit, sources: { bricks: 10, combo: score - 10 } });
  });

  it.each([
    ['survives a return that hit', [{ ...overPaddle(), hasHit: true }], 12],
    ['ends with a return that hit nothing', [overPaddle()], 0],
    ['survives that while there are two balls', [overPaddle(), ball(100, 500)], 12],
    ['ends with a life', [ball(20, 765, 0, 7)], 0],
  ])('%s', (_, balls, combo) => {
    const state = scene({ balls, combo: 12 });
    run(state, 1);
    expect(state.combo).toBe(combo);
  });
});

it('breaks and scores once a hard brick that two balls hit in one tick', () => {
  const state = scene({
    bricks: { 43: 'hard' },
    balls: [ball(200, 272), ball(220, 272), under43()],
  });
  expect(run(state, 1)).toMatchObject([{ points: 0 }, { points: 25 }]);
  expect([state.score, standing(state), state.balls.map(({ dy }) => dy)]).toEqual([
    25,
    [],
    [7, 7, -7],
  ]);
});

describe('a life', () => {
  it('is lost with the last ball, and not before', () => {
    const state = scene({ balls: [ball(20, 765, 0, 7), ball(20, 751, 0, 7)] });
    expect(run(state, 2)).toEqual([]);
    expect(run(state, 1)).toEqual([{ type: 'life-lost' }]);
    expect(state).toMatchObject({ phase: 'serve', lives: 2, balls: [{ x: 240, y: 671 }] });
  });

  it('ends the game if it is the last', () => {
    const state = scene({ balls: [ball(20, 765, 0, 7)], lives: 1 });
    run(state, 1);
    expect([rules.isOver(state), state.score]).toEqual([true, 0]);
  });

  it('is not lost with a ball that falls on the tick that clears the wave', () => {
    const state = scene({
      bricks: { 43: 'normal' },
      bricksToGo: 1,
      balls: [ball(20, 765, 0, 7)],
      shots: [{ x: 210, y: 280 }],
    });
    run(state, 1);
    expect(state).toMatchObject({ isCleared: true, lives: 3 });
  });
});

describe('a wave', () => {
  const lastBricks = () =>
    scene({
      bricks: { 43: 'normal', 3: 'hard', 8: 'normal', 19: 'special', 75: 'normal' },
      bricksToGo: 1,
      balls: [under43()],
      ticksLeft: 601,
    });

  it('ends with 15% of its bricks left', () => {
    for (const state of STARTS)
      expect(standing(state).length - state.bricksToGo).toBe(
        Math.round(standing(state).length * 0.15),
      );
  });

  it('pays for its seconds left, and for gold that is caught, more for each in a row', () => {
    const state = lastBricks();
    run(state, 1);
    expect([standing(state), state.drops.length, state.sources.time]).toEqual([[], 4, 300]);
    // The paddle stays under the fourth column, and so misses the third to fall.
    const caught = run(state, 300, 210).flatMap((event) =>
      event.type === 'gold' ? event.points : [],
    );
    expect([caught, state.phase, state.score]).toEqual([[25, 50, 25], 'clear', 410]);
  });

  it('ends after 55 seconds of flight, and the bricks left score nothing', () => {
    const state = scene({ bricks: { 0: 'special' } });
    expect(run(state, 55 * 60 - 1)).toEqual([]);
    expect(run(state, 1)).toEqual([{ type: 'time-up' }]);
    expect(state).toMatchObject({ phase: 'clear', isCleared: false, score: 0, lives: 3 });
  });

  it('has no clock until the serve', () => {
    const state = rules.start(numberedSeed(1));
    run(state, 500, 100);
    expect(state).toMatchObject({ ticksLeft: 3300, balls: [{ x: 100 }] });
  });

  it('ends the game if it is the fifth, which pays for the lives left', () => {
    const state = scene({ wave: 5, ticksLeft: 1, lives: 2 });
    run(state, 1);
    expect([rules.isOver(state), state.score]).toEqual([true, 2000]);
  });
});

describe('a pick', () => {
  const atOffer = () => playRush(1, { until: ({ phase }) => phase === 'clear' }).state;

  it('takes that perk and begins the next wave', () => {
    const state = atOffer();
    expect(rules.step(state, pickInput(2))).toBe(true);
    expect(state).toMatchObject({ phase: 'serve', wave: 2, perks: [state.offers[0]![2]] });
  });

  it.each([
    ['of a fourth perk', atOffer, pickInput(3)],
    ['that is skipped', atOffer, tickInput(240, true)],
    ['before the serve', () => rules.start(numberedSeed(1)), pickInput(0)],
    ['in flight', scene, pickInput(0)],
  ])('%s is illegal, and changes nothing', (_, make, input) => {
    const state = make();
    expect([rules.step(state, input), state]).toEqual([false, make()]);
  });
});

describe('the log', () => {
  it('is written as in the docs', () => {
    expect(rules.encode([tickInput(248, true), pickInput(1), tickInput(0)])).toBe('RushBvDBEAAA');
  });

  it('reads back as it was written, and not if it is cut', () => {
    const tick = fc
      .tuple(fc.integer({ min: 0, max: 480 }), fc.boolean())
      .map((each) => tickInput(...each));
    const held = fc.tuple(fc.oneof(tick, fc.nat(2).map(pickInput)), fc.integer({ min: 1, max: 9 }));
    const property = fc.property(fc.array(held), fc.nat(), (gestures, cut) => {
      const inputs = gestures.flatMap(([input, count]) => Array(count).fill(input));
      const text = rules.encode(inputs);
      expect([...rules.decode(text)]).toEqual(inputs);
      expect([...rules.decode(text.slice(0, cut % text.length))]).toContain(UNREADABLE);
    });
    fc.assert(property, PROPERTY_RUNS);
  });

  it("is not Classic's, nor Classic's it", () => {
    const classic = playBricks(1, { until: ({ score }) => score > 0 }).run;
    expect(replay(rules, classic)).toEqual({ ok: false, fault: 'unreadable', index: 0 });
    expect(replay(brickBreakerRules, playRush(1).run)).toMatchObject({ ok: false });
  });

  it('ends at 72,000 inputs', () => {
    const waitFor = (count: number) =>
      replay(rules, {
        seed: numberedSeed(1),
        inputs: rules.encode(Array(count).fill(tickInput(240))),
      });
    expect(waitFor(71_999)).toMatchObject({ state: { phase: 'serve' } });
    expect(waitFor(72_000)).toMatchObject({ state: { phase: 'over' } });
    expect(waitFor(72_001)).toMatchObject({ fault: 'over-limit' });
  });
});

describe('after every tick', () => {
  /** Written from the measurements, and not with the code under test. */
  function checkInvariants(state: RushState) {
    const { balls, bricks, paddleX, sources, phase } = state;
    const speed = state.waves[state.wave - 1]!.speed;
    const isInBrick = (x: number, y: number) =>
      bricks.some((brick, index) => {
        const [left, top] = [(index % 8) * 60, 80 + Math.floor(index / 8) * 30];
        return brick && x + 9 > left && x - 9 < left + 60 && y + 9 > top && y - 9 < top + 30;
      });
    const fault =
      (balls.some(({ x, y }) => !(x >= 9 && x <= 471 && y >= 9)) &&
        'a ball is outside the walls') ||
      (balls.some(({ x, y }) => y < 390 && isInBrick(x, y)) && 'a ball is in a brick') ||
      (phase === 'flight' &&
        balls.some(
          ({ dx, dy }) =>
            !(Math.abs(Math.hypot(dx, dy) - speed) < 1e-9 && Math.abs(dy) > 0.49 * speed),
        ) &&
        'a ball is off its speed, or too flat') ||
      (balls.length > 12 && 'there are over 12 balls') ||
      (Math.abs(paddleX - 240) > 240 - paddleWidthOf(state) / 2 && 'the paddle is in a wall') ||
      (Object.values(sources).reduce((a, b) => a + b) !== state.score &&
        'the score does not add up');
    if (fault) throw new Error(`At tick ${state.ticks} ${fault}.`);
  }

  it('the invariants hold for bots on 60 seeds, whose games replay', () => {
    for (let seed = 0; seed < 60; seed++) {
      const skill = Object.values(SKILLS)[seed % 3];
      const { state, run } = playRush(seed, { skill, afterTick: checkInvariants });
      expect(replay(rules, run)).toEqual({ ok: true, state });
    }
  });

  it('the invariants hold on any wall under any inputs, and the game ends', () => {
    const cell = fc.record({
      type: fc.constantFrom('normal', 'hard', 'special'),
      item: fc.constantFrom(undefined, 'split', 'wide', 'bomb', 'fire', 'laser', 'net', 'dare'),
    });
    const cells = fc.array(fc.option(cell), { minLength: 80, maxLength: 80 });
    // A place for the paddle, or an offset from the first ball, which keeps games going.
    const gesture = fc.tuple(
      fc.integer({ min: -60, max: 480 }),
      fc.boolean(),
      fc.integer({ min: 1, max: 200 }),
    );
    const property = fc.property(
      seeds,
      fc.option(cells, { freq: 2 }),
      fc.array(gesture, { minLength: 1 }),
      (seed, wall, gestures) => {
        const state = (wall ? rulesOfStage(wall) : rules).start(seed);
        for (let turn = 0; !rules.isOver(state); turn++) {
          const [place, followsBall, count] = gestures[turn % gestures.length]!;
          for (let held = 0; held < count && !rules.isOver(state); held++) {
            const x = followsBall ? (state.balls[0]?.x ?? 0) + (place % 60) : place;
            const tick = tickInput(Math.max(0, Math.min(480, x)), held === 0);
            const input = state.phase === 'clear' ? pickInput(count % 3) : tick;
            if (!rules.step(state, input)) throw new Error(`Input ${state.ticks} was refused.`);
            checkInvariants(state);
          }
        }
        expect(state.ticks).toBeLessThan(30_000);
      },
    );
    fc.assert(property, { ...PROPERTY_RUNS, numRuns: 150 });
  });
});
