export { multiplierOf } from './bricks';
export { BALL_RADIUS, BRICK, FIELD, PADDLE, brickLeft, brickTop, clampPaddle } from './field';
export { actionOf, modeOf, type Action, type Command, type Mode } from './modes';
export { TICKS_PER_SECOND, brickBreakerRules } from './rules';
export { patternOf } from './stages';
export { MAX_LIVES, type Brick, type BrickEvent, type BrickState, type BrickType } from './state';
export { tickInput, type TickInput } from './tick-input';
