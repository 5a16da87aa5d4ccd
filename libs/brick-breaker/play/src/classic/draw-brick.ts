import {
  BRICK,
  brickLeft,
  brickTop,
  type Brick,
  type BrickType,
} from '@breakroom/brick-breaker/rules';
import { BRICK_COLOURS, COLOURS } from './colours';

const CORNER_RADIUS = 3;
const BEVEL = 2;

/** In a brick's own coordinates. Each type has a mark, so that colour is not the only signal. */
const MARKS: Readonly<Record<BrickType, { path: string; colour: string } | undefined>> = {
  normal: undefined,
  hard: {
    path: 'M9 4h5l-6 12H3ZM18 4h5l-6 12h-5ZM58 4h5l-6 12h-5ZM67 4h5l-6 12h-5Z',
    colour: 'rgb(69 26 3 / 55%)',
  },
  special: {
    path: 'm37.5 2.5 2 4.9 5.3.4-4 3.4 1.2 5.2-4.5-2.8-4.5 2.8 1.2-5.2-4-3.4 5.3-.4ZM22 7l3 3-3 3-3-3ZM53 7l3 3-3 3-3-3Z',
    colour: '#fff',
  },
};
const CRACK = 'm33 0 5 7-5 5 7 8M38 7l9 2 4 6M33 12l-7-3';

export function drawBricks(
  context: CanvasRenderingContext2D,
  bricks: readonly (Brick | null)[],
): void {
  bricks.forEach((brick, index) => {
    if (!brick) return;
    context.save();
    context.translate(brickLeft(index), brickTop(index));
    drawBrick(context, brick);
    context.restore();
  });
}

function drawBrick(context: CanvasRenderingContext2D, { type, isCracked }: Brick): void {
  context.fillStyle = BRICK_COLOURS[type];
  context.beginPath();
  context.roundRect(0, 0, BRICK.width, BRICK.height, CORNER_RADIUS);
  context.fill();

  context.fillStyle = 'rgb(255 255 255 / 32%)';
  context.fillRect(BEVEL, 0, BRICK.width - 2 * BEVEL, BEVEL);
  context.fillStyle = 'rgb(0 0 0 / 22%)';
  context.fillRect(0, BRICK.height - BEVEL, BRICK.width, BEVEL);

  const mark = MARKS[type];
  if (mark) {
    context.fillStyle = mark.colour;
    context.fill(new Path2D(mark.path));
  }
  if (isCracked) {
    context.strokeStyle = COLOURS.field;
    context.lineWidth = 2.5;
    context.stroke(new Path2D(CRACK));
  }
}
