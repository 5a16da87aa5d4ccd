import { RUSH_FIELD, type BrickType, type Cell, type Shape } from '@breakroom/brick-breaker/rules';
import { COLOURS } from '../../canvas/colours';
import { fillRounded, type Pen } from '../../canvas/painter';
import { drawBadge } from './sprites';

// prettier-ignore
const HUES: Readonly<Record<Shape, number>> = {
  heart: 315, alien: 100, mug: 8, tree: 120, rocket: 205, ghost: 235, cat: 12, fish: 180,
  crown: 270, house: 350, umbrella: 285, mushroom: 325, anchor: 200, skull: 215, trophy: 16,
  sailboat: 190, butterfly: 275, robot: 175, gem: 170, hourglass: 255, flower: 305, cactus: 105,
  bell: 14, cone: 290,
};
/** A trunk, a stem or a hull: how many of the lowest rows have another hue, and which. */
// prettier-ignore
const BASES: Readonly<Partial<Record<Shape, readonly [rows: number, hue: number]>>> = {
  tree: [2, 0], cone: [4, 10], flower: [5, 100], cactus: [3, -10], mushroom: [3, 20], house: [6, 18],
  sailboat: [3, -10], umbrella: [4, 5], rocket: [4, -25], hourglass: [3, 15], trophy: [1, 190],
};
const STAGE_HUE = 190;
const HUE_PER_ROW = 3;
const STAR_BRICK = '#ef4444';

const { width, height } = RUSH_FIELD.brick;
const INSET = 2;
/** In a brick's own coordinates. Each type has a mark, so that colour is not the only signal. */
const STRIPES = 'M12 7h5l-6 16H6ZM49 7h5l-6 16h-5Z';
const STAR = 'm30 5 2.9 6.4 7 .8-5.2 4.7 1.4 6.9L30 20.3l-6.1 3.5 1.4-6.9-5.2-4.7 7-.8Z';
const CRACK = 'm26 2 6 9-6 7 8 10M32 11l10 3 5 9M26 18l-9-4';

export function hueOf(shape: Shape | undefined): number {
  return shape ? HUES[shape] : STAGE_HUE;
}

export function brickColour(type: BrickType, shape: Shape | undefined, index: number): string {
  const { rows, columns } = RUSH_FIELD.grid;
  const row = Math.floor(index / columns);
  const base = shape && BASES[shape];
  const hue = (base && row >= rows - base[0] ? base[1] : hueOf(shape)) + row * HUE_PER_ROW;
  if (type === 'special') return STAR_BRICK;
  return type === 'hard' ? `hsl(${hue} 58% 44%)` : `hsl(${hue} 82% 62%)`;
}

export function drawBrick(
  pen: Pen,
  { type, item, isCracked }: Cell & { isCracked?: boolean },
  colour: string,
): void {
  const [innerWidth, innerHeight] = [width - 2 * INSET, height - 2 * INSET];
  fillRounded(pen, colour, [INSET, INSET, innerWidth, innerHeight], 5);
  fillRounded(pen, 'rgb(255 255 255 / 24%)', [INSET + 3, INSET + 2, innerWidth - 6, 4], 2);
  fillRounded(pen, 'rgb(0 0 0 / 20%)', [INSET, height - INSET - 4, innerWidth, 4], 4);

  if (type === 'hard') {
    pen.fillStyle = pen.strokeStyle = isCracked ? '#7c8aa5' : '#cbd5e1';
    pen.lineWidth = 2;
    pen.beginPath();
    pen.roundRect(INSET + 1, INSET + 1, innerWidth - 2, innerHeight - 2, 4);
    pen.stroke();
    pen.fill(new Path2D(STRIPES));
  }
  if (type === 'special') {
    pen.fillStyle = '#fef9c3';
    pen.fill(new Path2D(STAR));
  }
  if (isCracked) {
    pen.strokeStyle = COLOURS.field;
    pen.lineWidth = 3;
    pen.stroke(new Path2D(CRACK));
  }
  if (item) {
    pen.translate(width / 2, height / 2);
    drawBadge(pen, item, innerHeight + 1);
  }
}
