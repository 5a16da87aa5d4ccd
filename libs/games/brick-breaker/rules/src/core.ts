// Shared code and Classic. Export other modes from index.ts, so that Classic's page does not load them.
export { multiplierOf } from './classic/bricks';
export { BRICK, CLASSIC_FIELD, PADDLE } from './classic/field';
export { /** @internal For the bots. */ clampPaddle } from './classic/field';
export { brickBreakerRules } from './classic/rules';
export { patternOf } from './classic/stages';
export { MAX_LIVES, type BrickState } from './classic/state';
export { cellCentre, cellLeft, cellTop, keepPaddleIn, type Field, type Point } from './field';
export { actionOf, statusOf, type Action, type Command, type PlayStatus } from './play-status';
export {
  TICKS_PER_SECOND,
  type Ball,
  type Brick,
  type BrickEvent,
  type BrickType,
  type CommonState,
} from './state';
export { pickInput, tickInput, type TickInput } from './tick-input';
