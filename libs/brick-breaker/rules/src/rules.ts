import { createRandom, type Emit, type Rules } from '@breakroom/engine';
import { fly, restOnPaddle, serve } from './ball';
import { decode, encode } from './encoding';
import { BALL_RADIUS, FIELD, clampPaddle } from './field';
import { bricksOf } from './stages';
import { MAX_LIVES, STARTING_LIVES, type BrickEvent, type BrickState } from './state';
import { launches, paddleXOf, type TickInput } from './tick-input';

export const TICKS_PER_SECOND = 60;
const TICK_LIMIT = 4 * 60 * 60 * TICKS_PER_SECOND;

export const brickBreakerRules: Rules<BrickState, TickInput, BrickEvent> = {
  id: 'brick-breaker',
  version: 1,
  inputLimit: TICK_LIMIT,

  start(seed) {
    const state: BrickState = {
      random: createRandom(seed),
      ball: { x: 0, y: 0, dx: 0, dy: 0 },
      phase: 'serve',
      bricks: bricksOf(1),
      paddleX: FIELD.width / 2,
      stage: 1,
      score: 0,
      lives: STARTING_LIVES,
      combo: 0,
      ticks: 0,
    };
    restOnPaddle(state);
    return state;
  },

  step(state, input, emit) {
    const paddleX = paddleXOf(input);
    if (paddleX !== clampPaddle(paddleX)) return false;
    state.paddleX = paddleX;
    state.ticks++;

    if (state.phase === 'flight') {
      playFlight(state, emit);
    } else if (state.phase === 'serve') {
      restOnPaddle(state);
      if (launches(input)) launch(state);
    } else if (state.phase === 'clear' && launches(input)) {
      beginNextStage(state);
    }
    if (state.ticks >= TICK_LIMIT) state.phase = 'over';
    return true;
  },

  score: (state) => state.score,
  isOver: (state) => state.phase === 'over',
  encode,
  decode,
};

function launch(state: BrickState): void {
  serve(state);
  state.phase = 'flight';
}

function playFlight(state: BrickState, emit?: Emit<BrickEvent>): void {
  const hasHit = fly(state, emit);
  if (hasHit && state.bricks.every((brick) => brick === null)) {
    state.phase = 'clear';
    state.lives = Math.min(MAX_LIVES, state.lives + 1);
    emit?.({ type: 'clear' });
  } else if (state.ball.y - BALL_RADIUS > FIELD.height) {
    state.lives--;
    awaitServe(state);
    if (state.lives === 0) state.phase = 'over';
    emit?.({ type: 'life-lost' });
  }
}

function beginNextStage(state: BrickState): void {
  state.stage++;
  state.bricks = bricksOf(state.stage);
  awaitServe(state);
}

function awaitServe(state: BrickState): void {
  state.phase = 'serve';
  state.combo = 0;
  restOnPaddle(state);
}
