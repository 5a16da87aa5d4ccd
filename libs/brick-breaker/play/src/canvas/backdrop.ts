import { FIELD, type Brick } from '@breakroom/brick-breaker/rules';
import { COLOURS, heatOf } from './colours';
import { drawBricks } from './draw-bricks';

const GRID_SPACING = 50;

/** The field and its bricks. They change only on a hit, so most frames copy this picture. */
export class Backdrop {
  private readonly canvas = document.createElement('canvas');
  private drawn = '';

  of(
    bricks: readonly (Brick | null)[],
    multiplier: number,
    { width, height }: HTMLCanvasElement,
  ): HTMLCanvasElement {
    const looks = bricks.map((brick) => brick && (brick.isCracked ? 'cracked' : brick.type));
    const wanted = [width, height, multiplier, looks].join();
    const context = wanted === this.drawn ? null : this.canvas.getContext('2d', { alpha: false });
    if (!context) return this.canvas;

    this.drawn = wanted;
    Object.assign(this.canvas, { width, height });
    context.scale(width / FIELD.width, height / FIELD.height);
    drawField(context);
    if (multiplier > 1) drawMultiplier(context, multiplier);
    drawBricks(context, bricks);
    return this.canvas;
  }
}

function drawField(context: CanvasRenderingContext2D): void {
  context.fillStyle = COLOURS.field;
  context.fillRect(0, 0, FIELD.width, FIELD.height);
  context.fillStyle = COLOURS.gridLine;
  for (let x = GRID_SPACING; x < FIELD.width; x += GRID_SPACING)
    context.fillRect(x, 0, 1, FIELD.height);
  for (let y = GRID_SPACING; y < FIELD.height; y += GRID_SPACING)
    context.fillRect(0, y, FIELD.width, 1);
}

/** Large and faint behind the play, where the eyes already are. */
function drawMultiplier(context: CanvasRenderingContext2D, multiplier: number): void {
  context.font = 'italic 900 170px system-ui, sans-serif';
  context.textAlign = 'center';
  context.fillStyle = `${heatOf(multiplier)}2b`;
  context.fillText(`×${multiplier}`, FIELD.width / 2, 410);
}
