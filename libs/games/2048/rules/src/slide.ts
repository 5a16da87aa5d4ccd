import type { Emit } from '@breakroom/engine';
import {
  DIRECTIONS,
  EMPTY,
  linesOf,
  type Cells,
  type Direction,
  type Line,
  type SlideEvent,
} from './board';

/** Slides and merges the whole board in place, and returns the points earned. */
export function slide(cells: Cells, direction: Direction, emit?: Emit<SlideEvent>): number {
  let points = 0;
  for (const line of linesOf(cells)[direction]) points += slideLine(cells, line, emit);
  return points;
}

export function slideLine(cells: Cells, line: Line, emit?: Emit<SlideEvent>): number {
  let points = 0;
  let settledCount = 0;
  let lastSettled = 0;
  // The value that could still merge into the last settled tile. A merged tile takes no more.
  let mergeable = EMPTY;

  for (const from of line) {
    const value = cells[from] ?? EMPTY;
    if (value === EMPTY) continue;
    cells[from] = EMPTY;

    if (value === mergeable) {
      cells[lastSettled] = value * 2;
      points += value * 2;
      mergeable = EMPTY;
      emit?.({ type: 'merge', from, to: lastSettled, value: value * 2 });
    } else {
      lastSettled = line[settledCount++] ?? from;
      cells[lastSettled] = value;
      mergeable = value;
      if (lastSettled !== from) emit?.({ type: 'slide', from, to: lastSettled });
    }
  }
  return points;
}

/** Whether some tile has a gap or its twin between itself and that wall. */
export function canSlide(cells: Cells, direction: Direction): boolean {
  for (const line of linesOf(cells)[direction]) {
    let ahead: number | undefined;
    for (const cell of line) {
      const value = cells[cell];
      if (value !== EMPTY && (ahead === EMPTY || ahead === value)) return true;
      ahead = value;
    }
  }
  return false;
}

export function canSlideAnywhere(cells: Cells): boolean {
  return DIRECTIONS.some((direction) => canSlide(cells, direction));
}
