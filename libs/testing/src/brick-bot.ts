import {
  brickBreakerRules,
  clampPaddle,
  tickInput,
  type BrickState,
} from '@breakroom/brick-breaker/rules';
import { createRandom, nextInt } from '@breakroom/engine';
import { numberedSeed } from './vectors';

interface BotPlan {
  /** The bot stops when this is true, or the game is over. */
  until: (state: BrickState) => boolean;
  /** From then on it lets the ball fall. */
  givesUp?: (state: BrickState) => boolean;
  afterTick?: (state: BrickState) => void;
}

/** Keeps the paddle under the ball with a shaking hand, so that each bounce takes a new angle. */
export function playBricks(seedNumber: number, { until, givesUp, afterTick }: BotPlan) {
  const seed = numberedSeed(seedNumber);
  const hand = createRandom(numberedSeed(seedNumber + 1));
  const state = brickBreakerRules.start(seed);
  const ticks: number[] = [];

  while (!brickBreakerRules.isOver(state) && !until(state)) {
    const { x } = state.ball;
    const aim = givesUp?.(state) ? (x + 400) % 800 : x + nextInt(hand, 81) - 40;
    const input = tickInput(clampPaddle(aim), state.phase !== 'flight');
    brickBreakerRules.step(state, input);
    ticks.push(input);
    afterTick?.(state);
  }
  return {
    state,
    run: { rules: 1, seed, inputs: brickBreakerRules.encode(ticks), score: state.score },
  };
}

/** A legal run of about that size, up to 2.4 MB. It waits to serve, at three characters a tick. */
export function paddedRun(seedNumber: number, megabytes: number) {
  const { run } = playBricks(seedNumber, { until: ({ score }) => score > 0 });
  const wait = 'CAB'.repeat(4 * Math.floor((megabytes * 2 ** 20) / 12));
  return { name: 'Ada', ...run, inputs: wait + run.inputs };
}
