import type { Emit } from '@breakroom/engine';
import { TICKS_PER_SECOND } from '../state';
import { moveBalls, newBalls, ridePaddle } from './balls';
import { moveDrops, turnGold } from './drops';
import { placePaddle, runTimersDown } from './items';
import { runLaser } from './laser';
import { POINTS_PER_LIFE, POINTS_PER_SECOND, award } from './scoring';
import type { RushEvent, RushState } from './state';
import { waveOf } from './waves';

const GOLD_SHARE = 0.15;

export function beginNextWave(state: RushState): void {
  state.wave++;
  const { cells, seconds } = waveOf(state);
  const count = cells.filter(Boolean).length;
  state.bricks = cells.map(
    (cell) => cell && { type: cell.type, item: cell.item, isCracked: false },
  );
  state.bricksToGo = count - Math.round(count * GOLD_SHARE);
  state.ticksLeft = seconds * TICKS_PER_SECOND;
  state.isCleared = false;
  awaitServe(state, state.traits.ballsAtWaveStart);
}

export function playFlight(state: RushState, isLaunch: boolean, emit?: Emit<RushEvent>): void {
  if (state.isCleared) {
    moveDrops(state, emit);
    if (state.drops.length === 0) endWave(state);
    return;
  }
  moveBalls(state, isLaunch, emit);
  runLaser(state, emit);
  // The clocks wait while the paddle holds the ball.
  if (!state.balls[0]?.heldTicks) {
    state.ticksLeft--;
    runTimersDown(state, 1);
  }
  moveDrops(state, emit);
  // An item that began or ended may have widened the paddle into a wall.
  placePaddle(state, state.paddleX);

  // In this order, a ball that is lost as the wave ends costs no life.
  if (state.bricksToGo <= 0) {
    clearWave(state, emit);
  } else if (state.ticksLeft === 0) {
    emit?.({ type: 'time-up' });
    endWave(state);
  } else if (state.balls.length === 0) {
    loseLife(state, emit);
  }
}

function clearWave(state: RushState, emit?: Emit<RushEvent>): void {
  const seconds = Math.ceil(state.ticksLeft / TICKS_PER_SECOND);
  const points = award(state, 'time', seconds * POINTS_PER_SECOND);
  state.isCleared = true;
  state.balls = [];
  state.shots = [];
  turnGold(state);
  emit?.({ type: 'clear' });
  emit?.({ type: 'time-bonus', points });
}

function endWave(state: RushState): void {
  const isLast = state.wave === state.waves.length;
  emptyField(state);
  state.phase = isLast ? 'over' : 'clear';
  if (isLast) award(state, 'lives', state.lives * POINTS_PER_LIFE * state.waves.length);
}

function loseLife(state: RushState, emit?: Emit<RushEvent>): void {
  state.lives--;
  state.combo = 0;
  emptyField(state);
  if (state.lives > 0) awaitServe(state, 1);
  else state.phase = 'over';
  emit?.({ type: 'life-lost' });
}

/** Unused bombs and nets are kept. */
function emptyField(state: RushState): void {
  state.balls = [];
  state.drops = [];
  state.shots = [];
  runTimersDown(state, Infinity);
  placePaddle(state, state.paddleX);
}

function awaitServe(state: RushState, ballCount: number): void {
  state.phase = 'serve';
  state.balls = newBalls(ballCount);
  ridePaddle(state);
}
