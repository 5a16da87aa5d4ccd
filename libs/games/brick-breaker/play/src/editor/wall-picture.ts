import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  effect,
  inject,
  input,
} from '@angular/core';
import { RUSH_FIELD } from '@breakroom/brick-breaker/rules';
import { brickColour, drawBrick } from '../rush/canvas/draw-brick';
import { COLUMNS, cellsOf, type Wall } from './stage';

const PIXELS_PER_UNIT = 3;

/** Bricks as the game draws them: a whole wall, or with one letter one brick. */
@Component({
  selector: 'canvas[brWall]',
  template: '',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WallPicture {
  readonly wall = input.required<Wall>({ alias: 'brWall' });

  constructor() {
    const canvas = inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement;
    const { width, height } = RUSH_FIELD.brick;
    effect(() => {
      const cells = cellsOf(this.wall());
      canvas.width = Math.min(COLUMNS, cells.length) * width * PIXELS_PER_UNIT;
      canvas.height = Math.ceil(cells.length / COLUMNS) * height * PIXELS_PER_UNIT;
      const pen = canvas.getContext('2d');
      for (const [index, cell] of cells.entries()) {
        if (!pen || !cell) continue;
        pen.setTransform(PIXELS_PER_UNIT, 0, 0, PIXELS_PER_UNIT, 0, 0);
        pen.translate((index % COLUMNS) * width, Math.floor(index / COLUMNS) * height);
        drawBrick(pen, cell, brickColour(cell.type, undefined, index));
      }
    });
  }
}
