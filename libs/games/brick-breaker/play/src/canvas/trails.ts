import type { Point } from '@breakroom/brick-breaker/rules/core';
import type { Painter } from './painter';

const TRAIL_MS = 100;

/** Where each ball has just been. */
export class Trails {
  private trails = new WeakMap<Point, { place: Point; at: number }[]>();

  follow(ball: Point, place: Point, now: number): void {
    const trail = this.trails.get(ball) ?? [];
    trail.push({ place, at: now });
    while (now - (trail[0]?.at ?? now) >= TRAIL_MS) trail.shift();
    this.trails.set(ball, trail);
  }

  clear(): void {
    this.trails = new WeakMap();
  }

  /** Squares that shrink with age. With no GPU they cost a fraction of a stroked line. */
  draw(painter: Painter, ball: Point, radius: number, colour: string): void {
    const trail = this.trails.get(ball) ?? [];
    const newest = trail.at(-1)?.at ?? 0;
    for (const { place, at } of trail) {
      const size = radius * (1.4 - (1.2 * (newest - at)) / TRAIL_MS);
      if (at < newest) painter.fillBox(colour, place.x, place.y, size, size);
    }
  }
}
