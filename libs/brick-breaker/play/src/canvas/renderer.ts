import {
  BALL_RADIUS,
  FIELD,
  PADDLE,
  multiplierOf,
  type BrickEvent,
} from '@breakroom/brick-breaker/rules';
import { prefersReducedMotion } from '@breakroom/browser';
import type { Frame, Point } from '../frame';
import { Backdrop } from './backdrop';
import { COLOURS, heatOf } from './colours';
import { effectsOf, type Effect } from './effects';

const TRAIL_MS = 130;

/** Draws frames on a canvas of any size, with the trail and effects that outlast one frame. */
export class Renderer {
  private readonly backdrop = new Backdrop();
  private frame: Frame | undefined;
  private effects: { effect: Effect; startedAt: number }[] = [];
  private trail: (Point & { at: number })[] = [];
  private isCalm = prefersReducedMotion();

  constructor(private readonly context: CanvasRenderingContext2D) {}

  /** Whether the picture would still change with no new frame. */
  get isAnimating(): boolean {
    return this.effects.length > 0;
  }

  show(frame: Frame, now: number): void {
    this.frame = frame;
    const hasTrail = frame.isMoving && frame.state.phase === 'flight' && !this.isCalm;
    this.trail = hasTrail
      ? [...this.trail.filter(({ at }) => now - at < TRAIL_MS), { ...frame.ball, at: now }]
      : [];
  }

  animate(event: BrickEvent, now: number): void {
    this.isCalm = prefersReducedMotion();
    const effects = this.frame ? effectsOf(event, this.frame) : [];
    this.effects.push(...effects.map((effect) => ({ effect, startedAt: now })));
  }

  draw(now: number): void {
    const { context, frame } = this;
    if (!frame) return;
    const { width, height } = context.canvas;
    const multiplier = multiplierOf(frame.state.combo);
    if (width === 0 || height === 0) return;

    context.setTransform(width / FIELD.width, 0, 0, height / FIELD.height, 0, 0);
    const still = this.backdrop.of(
      frame.state.bricks,
      frame.isMoving ? multiplier : 1,
      context.canvas,
    );
    context.drawImage(still, 0, 0, FIELD.width, FIELD.height);
    this.drawTrail(heatOf(multiplier), now);
    this.drawEffects(now);
    this.drawPaddle(frame.paddleX);
    if (frame.state.phase !== 'over') this.drawBall(frame.ball);
  }

  private drawTrail(colour: string, now: number): void {
    const { context } = this;
    context.save();
    context.strokeStyle = colour;
    this.trail.forEach((to, index) => {
      const from = this.trail[index - 1] ?? to;
      const freshness = Math.max(0, 1 - (now - to.at) / TRAIL_MS);
      context.globalAlpha = 0.55 * freshness;
      context.lineWidth = 2 * BALL_RADIUS * (0.25 + 0.7 * freshness);
      context.beginPath();
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
      context.stroke();
    });
    context.restore();
  }

  private drawEffects(now: number): void {
    this.effects = this.effects.filter(
      ({ effect, startedAt }) => now - startedAt < effect.durationMs,
    );
    for (const { effect, startedAt } of this.effects) {
      this.context.save();
      effect.draw(this.context, (now - startedAt) / effect.durationMs, this.isCalm ? 0 : 1);
      this.context.restore();
    }
  }

  private drawPaddle(centre: number): void {
    const { context } = this;
    const left = centre - PADDLE.width / 2;
    context.fillStyle = COLOURS.paddle;
    context.beginPath();
    context.roundRect(left, PADDLE.top, PADDLE.width, PADDLE.height, PADDLE.height / 2);
    context.fill();
    context.fillStyle = 'rgb(255 255 255 / 40%)';
    context.fillRect(left + 10, PADDLE.top + 2, PADDLE.width - 20, 2);
  }

  private drawBall({ x, y }: Point): void {
    const { context } = this;
    context.fillStyle = COLOURS.ball;
    context.beginPath();
    context.arc(x, y, BALL_RADIUS, 0, 2 * Math.PI);
    context.fill();
  }
}
