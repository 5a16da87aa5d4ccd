import { BRICK, type Brick, type BrickType } from '@breakroom/brick-breaker/rules/core';
import { COLOURS } from '../canvas/colours';
import { fillRounded, type Pen } from '../canvas/painter';

export const BRICK_COLOURS: Readonly<Record<BrickType, string>> = {
  normal: '#22c55e',
  hard: '#f59e0b',
  special: '#ef4444',
};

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

export function drawBrick(pen: Pen, { type, isCracked }: Brick): void {
  fillRounded(pen, BRICK_COLOURS[type], [0, 0, BRICK.width, BRICK.height], CORNER_RADIUS);

  pen.fillStyle = 'rgb(255 255 255 / 32%)';
  pen.fillRect(BEVEL, 0, BRICK.width - 2 * BEVEL, BEVEL);
  pen.fillStyle = 'rgb(0 0 0 / 22%)';
  pen.fillRect(0, BRICK.height - BEVEL, BRICK.width, BEVEL);

  const mark = MARKS[type];
  if (mark) {
    pen.fillStyle = mark.colour;
    pen.fill(new Path2D(mark.path));
  }
  if (isCracked) {
    pen.strokeStyle = COLOURS.field;
    pen.lineWidth = 2.5;
    pen.stroke(new Path2D(CRACK));
  }
}
