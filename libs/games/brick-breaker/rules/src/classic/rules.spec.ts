import { replay } from '@breakroom/engine';
import { PROPERTY_RUNS, playBricks, seeds } from '@breakroom/testing';
import fc from 'fast-check';
import RUNS_OF_VERSION_1 from '../../fixtures/runs-1.json';
import type { Ball, BrickEvent, BrickType } from '../state';
import { tickInput } from '../tick-input';
import { cellLeft, cellTop } from '../field';
import { CLASSIC_FIELD } from './field';
import { brickBreakerRules as rules } from './rules';
import type { BrickState } from './state';

const SEED = '0123456789abcdeffedcba9876543210';
const speedAt = (stage: number) => Math.min(10, 5 + 0.5 * (stage - 1));
const degreesOf = ({ dx, dy }: Ball) => (Math.atan2(dx, -dy) * 180) / Math.PI;

function inFlight(ball: Ball, fields: Partial<BrickState> = {}): BrickState {
  return { ...rules.start(SEED), phase: 'flight', ball, ...fields };
}

/** These bricks, and one in the top left corner so that the stage goes on. */
function bricksAt(types: Record<number, BrickType>) {
  const all: Record<number, BrickType> = { 0: 'normal', ...types };
  return Array.from({ length: 50 }, (_, index) =>
    all[index] ? { type: all[index], isCracked: false } : null,
  );
}

function run(state: BrickState, tickCount: number, paddleX = 400) {
  const events: BrickEvent[] = [];
  for (let tick = 0; tick < tickCount; tick++)
    rules.step(state, tickInput(paddleX), (event) => events.push(event));
  return events;
}

const underBrick45 = () => ({ x: 440, y: 168, dx: 0, dy: -5 });

it.each(RUNS_OF_VERSION_1)(
  'still plays the stored run $seed to its end',
  ({ seed, inputs, score, stage, ticks }) => {
    expect(replay(rules, { seed, inputs })).toMatchObject({
      state: { phase: 'over', score, stage, ticks },
    });
  },
);

it('lays the grid out from x = 16 to 784', () => {
  const cornerOf = (index: number) => [
    cellLeft(CLASSIC_FIELD, index),
    cellTop(CLASSIC_FIELD, index),
  ];
  expect([cornerOf(0), cornerOf(49)]).toEqual([
    [16, 50],
    [784 - 75, 138],
  ]);
});

describe('the serve', () => {
  it('rides the paddle until the launch', () => {
    const state = rules.start(SEED);
    run(state, 100, 120);
    expect(state).toMatchObject({ phase: 'serve', lives: 3, ball: { x: 120, y: 542 } });
  });

  it('leaves upwards at a seeded angle, never straight', () => {
    const angles = fc.sample(seeds, PROPERTY_RUNS).map((seed) => {
      const state = rules.start(seed);
      rules.step(state, tickInput(400, true));
      return Math.round(degreesOf(state.ball));
    });
    expect(angles.filter((angle) => Math.abs(angle) < 10 || Math.abs(angle) > 35)).toEqual([]);
    expect(new Set(angles).size).toBeGreaterThan(40);
  });
});

describe('a bounce', () => {
  it.each([
    [
      { x: 10, y: 300, dx: -4, dy: 3 },
      { dx: 4, dy: 3 },
    ],
    [
      { x: 790, y: 300, dx: 4, dy: -3 },
      { dx: -4, dy: -3 },
    ],
    [
      { x: 400, y: 10, dx: 3, dy: -4 },
      { dx: 3, dy: 4 },
    ],
    [
      { x: 9, y: 9, dx: -3, dy: -4 },
      { dx: 3, dy: 4 },
    ],
  ])('off a wall mirrors %j', (ball, after) => {
    const state = inFlight(ball);
    run(state, 2);
    expect(state.ball).toMatchObject(after);
  });

  it.each([
    [0, 0],
    [12.5, 15],
    [25, 30],
    [-37.5, -45],
    [50, 60],
    [-57, -60],
  ])('%d from the middle of the paddle leaves at %d°', (offset, degrees) => {
    const state = inFlight({ x: 400 + offset, y: 540, dx: 0, dy: 5 }, { combo: 7 });
    expect(run(state, 1)).toEqual([{ type: 'paddle' }]);
    expect(degreesOf(state.ball)).toBeCloseTo(degrees, 4);
    expect(state.combo).toBe(0);
  });

  it.each([
    ['in the open', 300, 345],
    ['against the left wall', 8, 50],
    ['against the right wall', 792, 750],
  ])('off a paddle that slides into the ball %s happens once', (_, x, paddleX) => {
    const state = inFlight({ x, y: 556, dx: 0, dy: 5 });
    expect(run(state, 30, paddleX)).toEqual([{ type: 'paddle' }]);
    expect(state.ball.y).toBeLessThan(500);
    expect(Math.abs(state.ball.x - 400)).toBeLessThan(300);
  });

  it('at the seam of two bricks hits one, and the ball comes down', () => {
    const state = inFlight({ x: 400, y: 200, dx: 0, dy: -5 });
    expect(run(state, 20)).toEqual([{ type: 'brick', index: 44, brick: 'normal', points: 10 }]);
    expect(state.ball).toMatchObject({ x: 400, dy: 5 });
  });

  it('near a seam hits the nearer brick', () => {
    expect(run(inFlight({ x: 402, y: 200, dx: 0, dy: -5 }), 20)).toMatchObject([{ index: 45 }]);
  });

  it("off a brick's side reverses only dx", () => {
    const state = inFlight(
      { x: 391, y: 106, dx: 4, dy: -3 },
      { bricks: bricksAt({ 25: 'normal' }) },
    );
    expect(run(state, 1)).toMatchObject([{ index: 25 }]);
    expect(state.ball).toMatchObject({ dx: -4, dy: -3 });
  });

  it('in a corner hits one brick on each axis, and reverses both', () => {
    const bricks = bricksAt({ 25: 'normal', 14: 'normal' });
    const state = inFlight({ x: 391, y: 101, dx: 4, dy: -3 }, { bricks });
    expect(run(state, 1)).toMatchObject([{ index: 25 }, { index: 14 }]);
    expect(state.ball).toMatchObject({ dx: -4, dy: 3 });
  });
});

describe('scoring', () => {
  it.each([
    ['normal', 1, 10],
    ['special', 4, 50],
    ['normal', 5, 15],
    ['hard', 4, 25],
    ['hard', 5, 38],
    ['special', 9, 75],
    ['special', 10, 100],
  ] as const)('a %s brick destroyed by hit %i of a combo gives %i', (type, combo, score) => {
    const state = inFlight(underBrick45(), { bricks: bricksAt({ 45: type }), combo: combo - 1 });
    state.bricks[45]!.isCracked = type === 'hard';
    run(state, 5);
    expect([state.score, state.combo, state.bricks[45]]).toEqual([score, combo, null]);
  });

  it('the first hit cracks a hard brick, and counts for the combo alone', () => {
    const state = inFlight(underBrick45(), { bricks: bricksAt({ 45: 'hard' }) });
    expect(run(state, 20)).toEqual([{ type: 'brick', index: 45, brick: 'hard', points: 0 }]);
    expect([state.score, state.combo, state.bricks[45]]).toEqual([
      0,
      1,
      { type: 'hard', isCracked: true },
    ]);
  });
});

describe('lives', () => {
  it('one is lost only when the ball is wholly below the field', () => {
    const state = inFlight({ x: 100, y: 603, dx: 0, dy: 5 }, { combo: 6 });
    expect(run(state, 1)).toEqual([]);
    expect(run(state, 1)).toEqual([{ type: 'life-lost' }]);
    expect(state).toMatchObject({ phase: 'serve', lives: 2, combo: 0, ball: { x: 400, y: 542 } });
  });

  it('the last one ends the game', () => {
    const state = inFlight({ x: 100, y: 608, dx: 0, dy: 5 }, { lives: 1 });
    run(state, 1);
    expect([state.lives, rules.isOver(state)]).toEqual([0, true]);
  });

  it.each([
    [3, 4],
    [5, 5],
  ])('a cleared stage turns %i into %i, and waits for a launch', (before, lives) => {
    const state = inFlight(underBrick45(), { bricks: bricksAt({ 45: 'normal' }), lives: before });
    state.bricks[0] = null;
    expect(run(state, 50)).toMatchObject([{ type: 'brick' }, { type: 'clear' }]);
    expect(state).toMatchObject({ phase: 'clear', stage: 1, lives });

    rules.step(state, tickInput(400, true));
    expect(state).toMatchObject({ phase: 'serve', stage: 2, combo: 0, lives });
  });
});

it('refuses a paddle outside the field', () => {
  const state = rules.start(SEED);
  expect([49, 751].map((x) => rules.step(state, tickInput(x)))).toEqual([false, false]);
  expect(state).toEqual(rules.start(SEED));
});

it('ends at 864,000 ticks, and takes no more', () => {
  const waitFor = (count: number) =>
    replay(rules, { seed: SEED, inputs: rules.encode(Array(count).fill(tickInput(400))) });
  expect(waitFor(863_999)).toMatchObject({ state: { phase: 'serve' } });
  expect(waitFor(864_000)).toMatchObject({ state: { phase: 'over' } });
  expect(waitFor(864_001)).toMatchObject({ fault: 'over-limit' });
});

describe('after every tick', () => {
  /** Written from the specification's own inequalities, and not with the code under test. */
  function checkInvariants({ ball: { x, y, dx, dy }, bricks, stage, phase, ticks }: BrickState) {
    const overlaps = (index: number) => {
      const [left, top] = [16 + (index % 10) * 77, 50 + Math.floor(index / 10) * 22];
      return x + 8 > left && x - 8 < left + 75 && y + 8 > top && y - 8 < top + 20;
    };
    const fault =
      (!(x >= 8 && x <= 792 && y >= 8) && 'outside the walls') ||
      (y < 170 && bricks.some((brick, index) => brick && overlaps(index)) && 'in a brick') ||
      (phase === 'flight' &&
        !(Math.abs(Math.sqrt(dx * dx + dy * dy) - speedAt(stage)) < 1e-9) &&
        'off its speed');
    if (fault) throw new Error(`At tick ${ticks} the ball is ${fault}.`);
  }

  it('the invariants hold while a bot clears three stages on 100 seeds, and top speed on 10', () => {
    for (let seed = 0; seed < 100; seed++) {
      const lastStage = seed < 10 ? 14 : 3;
      const { state, run } = playBricks(seed, {
        until: ({ stage }) => stage > lastStage,
        afterTick: checkInvariants,
      });
      expect(state).toMatchObject({ stage: lastStage + 1, lives: 5 });
      expect(replay(rules, run)).toEqual({ ok: true, state });
    }
  });

  it('the invariants hold under any inputs', () => {
    const gesture = fc.tuple(
      fc.integer({ min: 50, max: 750 }),
      fc.boolean(),
      fc.integer({ min: 1, max: 40 }),
    );
    const property = fc.property(
      seeds,
      fc.integer({ min: 1, max: 12 }),
      fc.array(gesture, { size: 'medium' }),
      (seed, stage, gestures) => {
        const state = { ...rules.start(seed), stage };
        let ticks = 0;
        for (const [x, isLaunch, count] of gestures) {
          for (let held = 0; held < count && !rules.isOver(state); held++, ticks++) {
            rules.step(state, tickInput(x, isLaunch));
            checkInvariants(state);
          }
        }
        expect(state.ticks).toBe(ticks);
      },
    );
    fc.assert(property, PROPERTY_RUNS);
  });
});
