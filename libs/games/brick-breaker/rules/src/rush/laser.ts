import type { Emit } from '@breakroom/engine';
import { NO_BRICK, findTouchedBrick } from '../collisions';
import { RUSH_FIELD } from './field';
import { hitBrick } from './hits';
import { paddleWidthOf } from './items';
import type { RushEvent, RushState } from './state';

const TICKS_BETWEEN_SHOTS = 50;
const SHOT_SPEED = 16;

/** Fires from both ends of the paddle, and moves the shots that are in the air. */
export function runLaser(state: RushState, emit?: Emit<RushEvent>): void {
  const { laser } = state.timers;
  if (laser > 0 && laser % TICKS_BETWEEN_SHOTS === 0) {
    const reach = paddleWidthOf(state) / 2 - RUSH_FIELD.ballRadius;
    const y = RUSH_FIELD.paddle.top;
    state.shots.push({ x: state.paddleX - reach, y }, { x: state.paddleX + reach, y });
  }
  if (state.shots.length === 0) return;

  state.shots = state.shots.filter((shot) => {
    shot.y -= SHOT_SPEED;
    const index = findTouchedBrick(RUSH_FIELD, shot.x, shot.y, state.bricks);
    if (index === NO_BRICK) return shot.y > 0;
    hitBrick(state, index, undefined, emit);
    // A combo does not end while the laser is scoring.
    for (const ball of state.balls) ball.hasHit = true;
    return false;
  });
}
