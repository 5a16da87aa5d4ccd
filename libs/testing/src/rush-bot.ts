import {
  RUSH_FIELD,
  brickRushRules,
  paddleWidthOf,
  pickInput,
  tickInput,
  type Drop,
  type RushBall,
  type RushEvent,
  type RushState,
} from '@breakroom/brick-breaker/rules';
import { createRandom, nextInt } from '@breakroom/engine';
import { numberedSeed } from './vectors';

/**
 * `delay` is how many ticks old the picture is that a bot acts on, `error` the spread of where it
 * puts the paddle at speed 7, `hand` its top speed, and `aims` the share of returns that it aims.
 */
export const SKILLS = {
  beginner: { delay: 18, error: 32, hand: 16, aims: 0.2, caution: 40 },
  regular: { delay: 15, error: 25, hand: 22, aims: 0.6, caution: 24 },
  expert: { delay: 12, error: 11, hand: 30, aims: 1, caution: 12 },
};
export type Skill = (typeof SKILLS)[keyof typeof SKILLS];

const { width: WIDTH, ballRadius: RADIUS, paddle, grid, brick } = RUSH_FIELD;
const LANDING_Y = paddle.top - RADIUS;
/** Places on the paddle that it considers, from -1 at the left end to 1 at the right. */
const AIMS = [0.1, -0.1, 0.25, -0.25, 0.4, -0.4, 0.55, -0.55];
const SERVE_TICKS = 45;

/** Where a straight path is after bouncing between the side walls. */
function folded(x: number) {
  const span = WIDTH - 2 * RADIUS;
  const along = Math.abs(x - RADIUS) % (2 * span);
  return RADIUS + (along > span ? 2 * span - along : along);
}

/** What a return from `x` is worth: nothing if it meets no brick, and more for an item. */
function worthOf({ bricks }: RushState, x: number, aim: number) {
  const slope = Math.tan((aim * Math.PI) / 3);
  for (let row = grid.rows - 1; row >= 0; row--) {
    const rise = LANDING_Y - (grid.top + (row + 0.5) * brick.height);
    const met = bricks[row * grid.columns + Math.floor(folded(x + slope * rise) / brick.width)];
    if (met) return met.item ? 3 : 2;
  }
  return 0;
}

/** Gives the input for each tick, as a person with this skill would. */
function rushBot({ delay, error, hand, aims, caution }: Skill, seedNumber: number) {
  const random = createRandom(numberedSeed(seedNumber + 1_000_000));
  const chance = () => nextInt(random, 10_000) / 10_000;
  const miss = () => 2 * error * (chance() + chance() + chance() - 1.5);
  const decisions: number[] = [];
  let plan: { ball: RushBall; offset: number; isHeld: boolean } | undefined;
  let chase: { drop: Drop; offset: number } | undefined;
  let waited = 0;

  function planReturn(state: RushState, ball: RushBall, x: number) {
    const isHeld = ball.heldTicks > 0;
    const worths = AIMS.map((aim) => {
      const sides = worthOf(state, x, aim - 0.1) + worthOf(state, x, aim + 0.1);
      return 2 * worthOf(state, x, aim) + sides - 2 * Math.abs(aim);
    });
    const aim = isHeld || chance() < aims ? AIMS[worths.indexOf(Math.max(...worths))]! : 0;
    const difficulty = isHeld ? 0.3 : Math.hypot(ball.dx, ball.dy) / 7;
    return { ball, isHeld, offset: miss() * difficulty - (aim * paddleWidthOf(state)) / 2 };
  }

  function decide(state: RushState) {
    let ball: RushBall | undefined;
    let ticks = Infinity;
    for (const other of state.balls) {
      const due = other.heldTicks > 0 ? 0 : (LANDING_Y - other.y) / other.dy;
      const isComing = other.heldTicks > 0 || (other.dy > 0 && due > delay - 2);
      if (isComing && due < ticks) [ball, ticks] = [other, due];
    }
    const landing = ball ? folded(ball.x + ball.dx * ticks) : WIDTH / 2;
    if (!ball) plan = undefined;
    else if (plan?.ball !== ball || plan.isHeld !== ball.heldTicks > 0)
      plan = planReturn(state, ball, landing);

    const dueOf = ({ y, kind, waitTicks }: Drop) =>
      waitTicks + (LANDING_Y - y) / (kind === 'gold' ? 8 : 4);
    const drop = state.drops
      .filter((each) => dueOf(each) > delay - 2 && dueOf(each) < 70)
      .sort((a, b) => dueOf(a) - dueOf(b))[0];
    if (drop && dueOf(drop) + Math.abs(drop.x - landing) / hand + caution < ticks) {
      if (chase?.drop !== drop) chase = { drop, offset: 2 * miss() };
      return drop.x + chase.offset;
    }
    // With no ball on its way, it stays between the middle and the first ball.
    return plan ? landing + plan.offset : (landing + (state.balls[0]?.x ?? landing)) / 2;
  }

  return (state: RushState) => {
    if (state.phase === 'clear') return pickInput(nextInt(random, 3));
    if (state.phase === 'serve') {
      decisions.length = 0;
      return tickInput(state.paddleX, ++waited % SERVE_TICKS === 0);
    }
    decisions.push(decide(state));
    const wanted = decisions.length > delay ? decisions.shift()! : state.paddleX;
    const step = Math.max(-hand, Math.min(hand, wanted - state.paddleX));
    return tickInput(Math.max(0, Math.min(WIDTH, state.paddleX + step)));
  };
}

interface RushPlan {
  skill?: Skill;
  /** The bot stops when this is true, or the game is over. */
  until?: (state: RushState) => boolean;
  afterTick?: (state: RushState) => void;
  onEvent?: (event: RushEvent) => void;
}

export function playRush(seedNumber: number, plan: RushPlan = {}) {
  const seed = numberedSeed(seedNumber);
  const state = brickRushRules.start(seed);
  const nextInput = rushBot(plan.skill ?? SKILLS.expert, seedNumber);
  const inputs: number[] = [];
  while (!brickRushRules.isOver(state) && !plan.until?.(state)) {
    inputs.push(nextInput(state));
    brickRushRules.step(state, inputs.at(-1)!, plan.onEvent);
    plan.afterTick?.(state);
  }
  return {
    state,
    inputs,
    run: { rules: 1, seed, inputs: brickRushRules.encode(inputs), score: state.score },
  };
}
