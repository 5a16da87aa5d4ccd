import { keepPaddleIn } from '../field';
import { TICKS_PER_SECOND } from '../state';
import { RUSH_FIELD } from './field';
import type { Item, RushBall, RushState, TimedItem } from './state';

const MAX_BALLS = 12;
const SECONDS: Readonly<Record<TimedItem, number>> = { wide: 12, fire: 5, laser: 5, dare: 10 };
const WIDE_FACTOR = 1.5;
const DARE_FACTOR = 2 / 3;
/** A ball's slant is the share of its speed that goes sideways. The paddle's ends give the most. */
const SPLIT_SLANT = 0.3;
const MAX_SLANT = 0.866;

/** How many items in a hundred are of each kind. */
export const SHARES: Readonly<Record<Item, number>> = {
  split: 30,
  wide: 20,
  bomb: 20,
  fire: 10,
  laser: 10,
  net: 5,
  dare: 5,
};
export const ITEMS = Object.keys(SHARES) as Item[];

export function useItem(state: RushState, item: Item): void {
  if (item === 'split') split(state);
  else if (item === 'bomb') state.bombs++;
  else if (item === 'net') state.nets++;
  else state.timers[item] = durationOf(state, item);
}

/** In ticks. A second one of a kind starts the time afresh. */
export function durationOf({ traits }: RushState, item: TimedItem): number {
  return SECONDS[item] * TICKS_PER_SECOND * traits.itemTimeFactor;
}

export function runTimersDown({ timers }: RushState, ticks: number): void {
  timers.wide = Math.max(0, timers.wide - ticks);
  timers.fire = Math.max(0, timers.fire - ticks);
  timers.laser = Math.max(0, timers.laser - ticks);
  timers.dare = Math.max(0, timers.dare - ticks);
}

/** Always even, so that a paddle against a wall has a whole number for its centre. */
export function paddleWidthOf({ timers, traits }: RushState): number {
  const factor =
    traits.paddleFactor * (timers.wide > 0 ? WIDE_FACTOR : 1) * (timers.dare > 0 ? DARE_FACTOR : 1);
  return 2 * Math.round((RUSH_FIELD.paddle.width * factor) / 2);
}

export function placePaddle(state: RushState, x: number): void {
  state.paddleX = keepPaddleIn(RUSH_FIELD, x, paddleWidthOf(state));
}

function split(state: RushState): void {
  const copies = state.balls.flatMap((ball) => [turned(ball, -1), turned(ball, 1)]);
  state.balls = [...state.balls, ...copies].slice(0, MAX_BALLS);
}

/** A copy that fans out to one side, or further to the other if that would be too flat. */
function turned(ball: RushBall, side: number): RushBall {
  const speed = Math.sqrt(ball.dx * ball.dx + ball.dy * ball.dy);
  const wanted = ball.dx / speed + side * SPLIT_SLANT;
  const slant = Math.abs(wanted) > MAX_SLANT ? wanted - 3 * side * SPLIT_SLANT : wanted;
  // Not a spread, whose objects have another shape in V8 and slow every ball's replay.
  const { x, y, hasHit, isOffWall } = ball;
  const dy = Math.sign(ball.dy) * speed * Math.sqrt(1 - slant * slant);
  return { x, y, dx: speed * slant, dy, hasHit, isOffWall, heldTicks: 0 };
}
