import type { Emit } from '@breakroom/engine';
import { isLost, moveBall } from '../collisions';
import { landOnPaddle, restOnPaddle, returnAngle, sendUp, serveAngle } from '../paddle';
import { NET_Y, RUSH_FIELD } from './field';
import { hitBrick } from './hits';
import { paddleWidthOf } from './items';
import { PERKS } from './perks';
import type { RushBall, RushEvent, RushState } from './state';
import { waveOf } from './waves';

const SERVE_SPACING = 22;

export function newBalls(count: number): RushBall[] {
  return Array.from({ length: count }, () => ({
    x: 0,
    y: 0,
    dx: 0,
    dy: 0,
    // The player did not aim the serve, so it cannot end a combo.
    hasHit: true,
    isOffWall: false,
    heldTicks: 0,
  }));
}

export function ridePaddle({ balls, paddleX }: RushState): void {
  for (const [place, ball] of balls.entries())
    restOnPaddle(RUSH_FIELD, ball, paddleX + (place - (balls.length - 1) / 2) * SERVE_SPACING);
}

export function serve(state: RushState): void {
  for (const ball of state.balls) sendUp(ball, serveAngle(state.random), waveOf(state).speed);
}

export function moveBalls(state: RushState, isLaunch: boolean, emit?: Emit<RushEvent>): void {
  let hasLostOne = false;
  for (const ball of state.balls) {
    if (ball.heldTicks > 0) hold(state, ball, isLaunch);
    else fly(state, ball, emit);
    hasLostOne ||= isLost(RUSH_FIELD, ball);
  }
  if (hasLostOne) state.balls = state.balls.filter((ball) => !isLost(RUSH_FIELD, ball));
}

function fly(state: RushState, ball: RushBall, emit?: Emit<RushEvent>): void {
  const hasMetWall = moveBall(RUSH_FIELD, ball, state.bricks, (index) => {
    hitBrick(state, index, ball, emit);
    const isBroken = !state.bricks[index];
    ball.hasHit = true;
    ball.isOffWall &&= !isBroken;
    return isBroken && state.timers.fire > 0;
  });
  ball.isOffWall ||= hasMetWall;
  if (ball.y < RUSH_FIELD.paddle.top - RUSH_FIELD.ballRadius) return;

  if (landOnPaddle(RUSH_FIELD, ball, state.paddleX, paddleWidthOf(state))) {
    returnBall(state, ball, emit);
  } else if (state.nets > 0 && ball.dy > 0 && ball.y + RUSH_FIELD.ballRadius >= NET_Y) {
    state.nets--;
    ball.dy = -ball.dy;
    emit?.({ type: 'net', x: ball.x });
  }
}

function returnBall(state: RushState, ball: RushBall, emit?: Emit<RushEvent>): void {
  const isAlone = state.balls.length === 1;
  emit?.({ type: 'paddle' });
  if (isAlone && !ball.hasHit && state.combo > 0) {
    state.combo = 0;
    emit?.({ type: 'combo-lost' });
  }
  ball.hasHit = false;
  ball.isOffWall = false;
  ball.heldTicks = isAlone ? state.traits.holdTicks : 0;
  if (ball.heldTicks > 0) restOnPaddle(RUSH_FIELD, ball, ball.x);
  aim(state, ball);
  for (const perk of state.perks) {
    if (PERKS[perk].onReturn?.(state, ball)) emit?.({ type: 'perk', perk });
  }
}

/** The ball stays where it landed and the paddle slides under it, which turns the aim. */
function hold(state: RushState, ball: RushBall, isLaunch: boolean): void {
  const reach = paddleWidthOf(state) / 2;
  ball.x = Math.max(state.paddleX - reach, Math.min(state.paddleX + reach, ball.x));
  ball.heldTicks = isLaunch ? 0 : ball.heldTicks - 1;
  aim(state, ball);
}

function aim(state: RushState, ball: RushBall): void {
  sendUp(ball, returnAngle(ball, state.paddleX, paddleWidthOf(state)), waveOf(state).speed);
}
