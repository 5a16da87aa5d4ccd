import type { Point } from '@breakroom/brick-breaker/rules/core';
import type { Painter } from './painter';

const POOL_SIZE = 96;
const LIFE_MS = 620;
/** In units and milliseconds. */
const GRAVITY = 0.0011;
const SIZE = 13;

/** A fixed pool, so that a storm of hits costs no more than a few. The oldest gives way. */
export class Shards {
  private readonly pool = Array.from({ length: POOL_SIZE }, () => ({
    x: 0,
    y: 0,
    dx: 0,
    dy: 0,
    colour: '',
    bornAt: -Infinity,
  }));
  private next = 0;
  private lastBornAt = -Infinity;

  isAlive(now: number): boolean {
    return now - this.lastBornAt < LIFE_MS;
  }

  scatter({ x, y }: Point, colour: string, count: number, now: number): void {
    this.lastBornAt = now;
    for (let made = 0; made < count; made++) {
      const shard = this.pool[this.next];
      this.next = (this.next + 1) % POOL_SIZE;
      if (!shard) continue;
      const across = Math.random() * 2 - 1;
      shard.x = x + across * 24;
      shard.y = y + (Math.random() - 0.5) * 16;
      shard.dx = across * 0.16;
      shard.dy = Math.random() * -0.3 + 0.06;
      shard.colour = colour;
      shard.bornAt = now;
    }
  }

  draw(painter: Painter, now: number): void {
    for (const { x, y, dx, dy, colour, bornAt } of this.pool) {
      const ms = now - bornAt;
      if (ms >= LIFE_MS) continue;
      const size = SIZE * (1 - ms / LIFE_MS);
      painter.fillBox(colour, x + dx * ms, y + (dy + (GRAVITY * ms) / 2) * ms, size, size * 0.7);
    }
  }
}
