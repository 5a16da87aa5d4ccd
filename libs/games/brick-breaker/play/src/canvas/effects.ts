import type { Field, Point } from '@breakroom/brick-breaker/rules/core';
import { prefersReducedMotion } from '@breakroom/browser';
import { COLOURS } from './colours';
import type { Painter, Sprite } from './painter';
import { Shards } from './shards';

const MAX_EFFECTS = 14;
/** Glows are large, so in a storm of hits only some have one. */
const GLOW_REST_MS = 110;
const SHAKE_MS = 260;
const GIVE_MS = 200;
const GIVE_DEPTH = 6;

interface Effect {
  readonly startedAt: number;
  readonly durationMs: number;
  /** `age` runs from 0 to 1. */
  readonly draw: (painter: Painter, age: number) => void;
}

const easeOut = (age: number): number => 1 - (1 - age) * (1 - age);

/**
 * What plays out over the field and has no bearing on the game. Nothing here blinks: each effect
 * fades once. Reduced motion keeps only those that fade in place.
 */
export class Effects {
  private readonly shards = new Shards();
  private effects: Effect[] = [];
  private shaking = { at: -Infinity, reach: 0 };
  private bouncedAt = -Infinity;
  private glowedAt = -Infinity;
  private time = 0;
  private isCalm = false;

  constructor(private readonly field: Field) {}

  get now(): number {
    return this.time;
  }

  /** Whether the picture would still change with no new frame. */
  get isAnimating(): boolean {
    const { time } = this;
    const isMoving = time - this.shaking.at < SHAKE_MS || time - this.bouncedAt < GIVE_MS;
    return isMoving || this.effects.length > 0 || this.shards.isAlive(time);
  }

  get allowsMotion(): boolean {
    return !this.isCalm;
  }

  get shakeOffset(): Point {
    const ms = this.time - this.shaking.at;
    if (ms >= SHAKE_MS) return { x: 0, y: 0 };
    const reach = this.shaking.reach * (1 - ms / SHAKE_MS);
    return { x: reach * Math.sin(ms / 13), y: reach * Math.cos(ms / 17) };
  }

  /** How far the paddle is pressed down. */
  get paddleGive(): number {
    const age = (this.time - this.bouncedAt) / GIVE_MS;
    return age < 1 ? GIVE_DEPTH * Math.sin(Math.PI * easeOut(age)) : 0;
  }

  advanceTo(now: number): void {
    this.time = now;
    this.effects = this.effects.filter(({ startedAt, durationMs }) => now - startedAt < durationMs);
  }

  followMotionSetting(): void {
    this.isCalm = prefersReducedMotion();
  }

  scatter(at: Point, colour: string, count: number): void {
    if (!this.isCalm) this.shards.scatter(at, colour, count, this.time);
  }

  shake(reach: number): void {
    if (!this.isCalm) this.shaking = { at: this.time, reach };
  }

  pressPaddle(): void {
    if (!this.isCalm) this.bouncedAt = this.time;
  }

  /** Rises and fades, and stays inside the walls. */
  float(sprite: Sprite, { x, y }: Point, durationMs = 700): void {
    const margin = sprite.width * 0.45;
    const insideX = Math.max(margin, Math.min(this.field.width - margin, x));
    const rise = this.isCalm ? 0 : 34;
    this.add(durationMs, (painter, age) => {
      painter.pen.globalAlpha = Math.min(1, (1 - age) * 3);
      painter.stamp(sprite, insideX, y - rise * easeOut(age));
    });
  }

  /** The light that a hit throws on the field. */
  glow({ x, y }: Point, colour: string): void {
    if (this.time - this.glowedAt < GLOW_REST_MS) return;
    this.glowedAt = this.time;
    const sprite = glowSprite(colour);
    this.add(260, (painter, age) => {
      painter.pen.globalAlpha = 0.75 * (1 - age);
      painter.stamp(sprite, x, y);
    });
  }

  ring({ x, y }: Point, colour: string, radius: number): void {
    const isCalm = this.isCalm;
    this.add(340, ({ pen }, age) => {
      pen.globalAlpha = 1 - age;
      pen.strokeStyle = colour;
      pen.lineWidth = 2 + 8 * (1 - age);
      pen.beginPath();
      pen.arc(x, y, radius * (isCalm ? 1 : 0.3 + 0.7 * easeOut(age)), 0, 2 * Math.PI);
      pen.stroke();
    });
  }

  glowFloor(): void {
    const { width, height } = this.field;
    const top = height - 160;
    this.add(700, ({ pen }, age) => {
      const glow = pen.createLinearGradient(0, top, 0, height);
      glow.addColorStop(0, `${COLOURS.danger}00`);
      glow.addColorStop(1, COLOURS.danger);
      pen.globalAlpha = 0.6 * (1 - age);
      pen.fillStyle = glow;
      pen.fillRect(0, top, width, height - top);
    });
  }

  add(durationMs: number, draw: Effect['draw']): void {
    this.effects = [
      ...this.effects.slice(1 - MAX_EFFECTS),
      { startedAt: this.time, durationMs, draw },
    ];
  }

  draw(painter: Painter): void {
    this.shards.draw(painter, this.time);
    for (const { startedAt, durationMs, draw } of this.effects)
      draw(painter, (this.time - startedAt) / durationMs);
    painter.pen.globalAlpha = 1;
  }
}

function glowSprite(colour: string): Sprite {
  return {
    key: `glow ${colour}`,
    width: 120,
    height: 80,
    paint(pen) {
      const fade = pen.createRadialGradient(0, 0, 8, 0, 0, 40);
      fade.addColorStop(0, '#000');
      fade.addColorStop(1, 'transparent');
      pen.scale(1.5, 1);
      pen.fillStyle = fade;
      pen.fillRect(-40, -40, 80, 80);
      pen.globalCompositeOperation = 'source-in';
      pen.fillStyle = colour;
      pen.fillRect(-40, -40, 80, 80);
    },
  };
}
