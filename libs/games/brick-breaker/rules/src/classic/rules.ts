import { createRandom, type Emit, type Rules } from '@breakroom/engine';
import { isLost, moveBall } from '../collisions';
import { decode, encode, type LogFormat } from '../encoding';
import { landOnPaddle, restOnPaddle, returnAngle, sendUp, serveAngle } from '../paddle';
import { STARTING_LIVES, TICKS_PER_SECOND, type BrickEvent } from '../state';
import { launches, paddleXOf, type TickInput } from '../tick-input';
import { hitBrick } from './bricks';
import { CLASSIC_FIELD, PADDLE, clampPaddle } from './field';
import { bricksOf, speedOf } from './stages';
import { MAX_LIVES, type BrickState } from './state';

const TICK_LIMIT = 4 * 60 * 60 * TICKS_PER_SECOND;
const LOG: LogFormat = {
  header: '',
  minX: PADDLE.width / 2,
  maxX: CLASSIC_FIELD.width - PADDLE.width / 2,
  hasPicks: false,
};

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
      paddleX: CLASSIC_FIELD.width / 2,
      stage: 1,
      score: 0,
      lives: STARTING_LIVES,
      combo: 0,
      ticks: 0,
    };
    restOnPaddle(CLASSIC_FIELD, state.ball, state.paddleX);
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
      restOnPaddle(CLASSIC_FIELD, state.ball, state.paddleX);
      if (launches(input)) launch(state);
    } else if (state.phase === 'clear' && launches(input)) {
      beginNextStage(state);
    }
    if (state.ticks >= TICK_LIMIT) state.phase = 'over';
    return true;
  },

  score: (state) => state.score,
  isOver: (state) => state.phase === 'over',
  encode: (inputs) => encode(inputs, LOG),
  decode: (text) => decode(text, LOG),
};

function launch(state: BrickState): void {
  sendUp(state.ball, serveAngle(state.random), speedOf(state.stage));
  state.phase = 'flight';
}

function playFlight(state: BrickState, emit?: Emit<BrickEvent>): void {
  const hasHit = fly(state, emit);
  if (hasHit && state.bricks.every((brick) => brick === null)) {
    state.phase = 'clear';
    state.lives = Math.min(MAX_LIVES, state.lives + 1);
    emit?.({ type: 'clear' });
  } else if (isLost(CLASSIC_FIELD, state.ball)) {
    state.lives--;
    awaitServe(state);
    if (state.lives === 0) state.phase = 'over';
    emit?.({ type: 'life-lost' });
  }
}

/** Says whether the ball hit a brick. */
function fly(state: BrickState, emit?: Emit<BrickEvent>): boolean {
  const { ball, paddleX, combo } = state;
  moveBall(CLASSIC_FIELD, ball, state.bricks, (index) => {
    hitBrick(state, index, emit);
    return false;
  });
  const hasHit = state.combo > combo;
  if (landOnPaddle(CLASSIC_FIELD, ball, paddleX, PADDLE.width)) {
    sendUp(ball, returnAngle(ball, paddleX, PADDLE.width), speedOf(state.stage));
    state.combo = 0;
    emit?.({ type: 'paddle' });
  }
  return hasHit;
}

function beginNextStage(state: BrickState): void {
  state.stage++;
  state.bricks = bricksOf(state.stage);
  awaitServe(state);
}

function awaitServe(state: BrickState): void {
  state.phase = 'serve';
  state.combo = 0;
  restOnPaddle(CLASSIC_FIELD, state.ball, state.paddleX);
}
