import type { Point } from '@breakroom/brick-breaker/rules';
import type { Pen } from './painter';

const TRAIL_MS = 110;

/** Where each ball has just been. */
export class Trails {
  private trails = new Map<Point, (Point & { at: number })[]>();

  follow(balls: readonly Point[], placeOf: (ball: Point) => Point, now: number): void {
    this.trails = new Map(
      balls.map((ball) => {
        const fresh = this.trails.get(ball)?.filter(({ at }) => now - at < TRAIL_MS) ?? [];
        return [ball, [...fresh, { ...placeOf(ball), at: now }]];
      }),
    );
  }

  /** Squares that shrink with age. With no GPU they cost a fraction of a stroked line. */
  draw(pen: Pen, ball: Point, radius: number, colour: string): void {
    const trail = this.trails.get(ball) ?? [];
    const newest = trail.at(-1)?.at ?? 0;
    pen.fillStyle = colour;
    for (const { x, y, at } of trail.slice(0, -1)) {
      const freshness = 1 - (newest - at) / TRAIL_MS;
      const half = radius * (0.15 + 0.6 * freshness);
      pen.globalAlpha = 0.15 + 0.55 * freshness;
      pen.fillRect(x - half, y - half, 2 * half, 2 * half);
    }
    pen.globalAlpha = 1;
  }
}
