import type { Judgement } from '@breakroom/2048/hint';
import { healthAfter } from './summary';

const MAX_POINTS = 120;

/** In percent of the graph, from its top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function pointOf(judgement: Judgement, position: number, moveCount: number): Point {
  return {
    x: (100 * position) / Math.max(1, moveCount - 1),
    y: 100 * (1 - healthAfter(judgement)),
  };
}

/** A long game keeps the lowest point of each stretch, so that no fall is smoothed away. */
export function healthCurve(judgements: readonly Judgement[], moveCount: number): Point[] {
  const stretch = Math.ceil(moveCount / MAX_POINTS);
  const curve: Point[] = [];
  for (const [position, judgement] of judgements.entries()) {
    const point = pointOf(judgement, position, moveCount);
    const index = Math.ceil(position / stretch);
    if (point.y >= (curve[index]?.y ?? -Infinity)) curve[index] = point;
  }
  return curve;
}
