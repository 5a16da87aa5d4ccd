// All but Rush. Classic's page imports this entry, so that it does not load Rush's rules.
export { multiplierOf } from './classic/bricks';
export {
  BALL_RADIUS,
  BRICK,
  CLASSIC_FIELD,
  FIELD,
  PADDLE,
  brickLeft,
  brickTop,
  clampPaddle,
} from './classic/field';
export { brickBreakerRules } from './classic/rules';
export { patternOf } from './classic/stages';
export { MAX_LIVES, type BrickState } from './classic/state';
export { cellCentre, cellLeft, cellTop, keepPaddleIn, type Field, type Point } from './field';
export { actionOf, modeOf, type Action, type Command, type Mode } from './modes';
export {
  TICKS_PER_SECOND,
  type Ball,
  type Brick,
  type BrickEvent,
  type BrickType,
  type CommonState,
} from './state';
export { pickInput, tickInput, type TickInput } from './tick-input';
