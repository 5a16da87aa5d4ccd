import {
  CLASSIC_FIELD,
  PADDLE,
  multiplierOf,
  type BrickEvent,
  type BrickState,
} from '@breakroom/brick-breaker/rules/core';
import type { Look } from '../canvas/look';
import { BRICK_COLOURS, drawBrick } from './draw-brick';

export const CLASSIC_LOOK: Look<BrickState, BrickEvent> = {
  field: CLASSIC_FIELD,
  watermarkY: 410,
  ballsOf: ({ ball }) => [ball],
  bodiesOf: ({ ball }) => [ball],
  paddleWidthOf: () => PADDLE.width,
  multiplierOf: ({ combo }) => multiplierOf(combo),
  colourOf: (_, type) => BRICK_COLOURS[type],
  drawBrick(pen, { bricks }, index) {
    const brick = bricks[index];
    if (brick) drawBrick(pen, brick);
  },
};
