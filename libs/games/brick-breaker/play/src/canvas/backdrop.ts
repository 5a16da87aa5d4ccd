import {
  cellLeft,
  cellTop,
  type Brick,
  type CommonState,
} from '@breakroom/brick-breaker/rules/core';
import { COLOURS, heatOf } from './colours';
import type { Look } from './look';
import type { Pen } from './painter';

const GRID_SPACING = 40;
const GLOW_WIDTH_PER_MULTIPLE = 14;

/** The field and its bricks. Most frames copy this picture, and a hit repaints one cell of it. */
export class Backdrop<State extends CommonState> {
  private readonly canvas = document.createElement('canvas');
  private scene = '';
  private cells: { brick: Brick | null; isCracked?: boolean }[] = [];

  constructor(private readonly look: Look<State, never>) {}

  of(state: State, multiplier: number, { width, height }: HTMLCanvasElement): HTMLCanvasElement {
    const pen = this.canvas.getContext('2d', { alpha: false });
    if (!pen) return this.canvas;
    const scale = width / this.look.field.width;
    const scene = [width, height, multiplier, this.look.hueOf?.(state)].join();
    const isNew = scene !== this.scene;
    if (isNew) {
      this.scene = scene;
      Object.assign(this.canvas, { width, height });
      pen.scale(scale, scale);
      this.drawField(pen, state, multiplier);
    }

    state.bricks.forEach((brick, index) => {
      const drawn = this.cells[index];
      if (!isNew && drawn?.brick === brick && drawn.isCracked === brick?.isCracked) return;
      this.cells[index] = { brick, isCracked: brick?.isCracked };
      if (isNew && !brick) return;
      pen.save();
      if (!isNew) {
        this.clipToCell(pen, index, scale);
        this.drawField(pen, state, multiplier);
      }
      pen.translate(cellLeft(this.look.field, index), cellTop(this.look.field, index));
      if (brick) this.look.drawBrick(pen, state, index);
      pen.restore();
    });
    return this.canvas;
  }

  /** On whole pixels, because a soft edge would leave a trace of the brick. */
  private clipToCell(pen: Pen, index: number, scale: number): void {
    const { field } = this.look;
    const snap = (length: number): number => Math.round(length * scale) / scale;
    const [left, top] = [cellLeft(field, index), cellTop(field, index)];
    const margin = field.grid.gap / 2;
    const [x, y] = [snap(left - margin), snap(top - margin)];
    pen.beginPath();
    pen.rect(
      x,
      y,
      snap(left + field.brick.width + margin) - x,
      snap(top + field.brick.height + margin) - y,
    );
    pen.clip();
  }

  private drawField(pen: Pen, state: State, multiplier: number): void {
    const { width, height } = this.look.field;
    const hue = this.look.hueOf?.(state);
    const sky = pen.createLinearGradient(0, 0, 0, height * 0.8);
    sky.addColorStop(0, hue === undefined ? COLOURS.field : `hsl(${hue} 45% 13%)`);
    sky.addColorStop(1, COLOURS.field);
    pen.fillStyle = sky;
    pen.fillRect(0, 0, width, height + 1);
    pen.fillStyle = COLOURS.gridLine;
    for (let x = GRID_SPACING; x < width; x += GRID_SPACING) pen.fillRect(x, 0, 1, height);
    for (let y = GRID_SPACING; y < height; y += GRID_SPACING) pen.fillRect(0, y, width, 1);
    if (multiplier > 1) this.drawHeat(pen, multiplier);
  }

  /** The walls glow, and the multiplier stands faintly where the eyes already are. */
  private drawHeat(pen: Pen, multiplier: number): void {
    const { width, height } = this.look.field;
    const heat = heatOf(multiplier);
    const reach = GLOW_WIDTH_PER_MULTIPLE * multiplier;
    for (const [wall, inner] of [
      [0, reach],
      [width, width - reach],
    ] as const) {
      const glow = pen.createLinearGradient(wall, 0, inner, 0);
      glow.addColorStop(0, `${heat}55`);
      glow.addColorStop(1, `${heat}00`);
      pen.fillStyle = glow;
      pen.fillRect(Math.min(wall, inner), 0, reach, height);
    }
    pen.font = 'italic 900 150px system-ui, sans-serif';
    pen.textAlign = 'center';
    pen.fillStyle = `${heat}24`;
    pen.fillText(`×${multiplier}`, width / 2, this.look.watermarkY);
  }
}
