import { cellCentre, type BrickEvent, type CommonState } from '@breakroom/brick-breaker/rules/core';
import type { Frame } from '../frame';
import { Backdrop } from './backdrop';
import { COLOURS, heatOf } from './colours';
import { Effects } from './effects';
import type { Look } from './look';
import { Painter, fillRounded, textSprite, type Pen, type Sprite } from './painter';
import { Trails } from './trails';

/** A mode's events: those that every mode has, and perhaps its own. */
export interface GameEvent {
  readonly type: string;
}

/** Draws frames on a canvas of any size, with the trails and effects that outlast one frame. */
export class Renderer<State extends CommonState, Event extends GameEvent> {
  private readonly painter: Painter;
  private readonly backdrop: Backdrop<State>;
  private readonly effects: Effects;
  private readonly trails = new Trails();
  private frame: Frame<State, Event> | undefined;

  constructor(
    pen: Pen,
    private readonly look: Look<State, Event>,
  ) {
    this.painter = new Painter(pen);
    this.backdrop = new Backdrop(look);
    this.effects = new Effects(look.field);
  }

  get isAnimating(): boolean {
    return this.effects.isAnimating;
  }

  show(frame: Frame<State, Event>, now: number): void {
    const { effects, look } = this;
    if (!this.frame?.isMoving) effects.followMotionSetting();
    this.frame = frame;
    effects.advanceTo(now);
    const hasTrails = frame.isMoving && frame.state.phase === 'flight' && effects.allowsMotion;
    if (!hasTrails) this.trails.clear();
    else
      for (const ball of look.ballsOf(frame.state))
        this.trails.follow(ball, frame.placeOf(ball), now);
  }

  animate(event: Event): void {
    const { effects, frame } = this;
    if (!frame) return;
    if (isBrickHit(event)) this.animateHit(event, frame.state);
    if (event.type === 'paddle') effects.pressPaddle();
    if (event.type === 'life-lost') {
      effects.glowFloor();
      effects.shake(7);
    }
    this.look.react?.(event, frame, effects);
  }

  draw(now: number): void {
    const { painter, effects, frame, look } = this;
    const { canvas } = painter.pen;
    effects.advanceTo(now);
    if (!frame || canvas.width === 0 || canvas.height === 0) return;
    const multiplier = look.multiplierOf(frame.state);

    painter.begin(canvas.width / look.field.width, effects.shakeOffset);
    painter.copy(
      this.backdrop.of(frame.state, frame.state.phase === 'flight' ? multiplier : 1, canvas),
      0,
      0,
    );
    effects.draw(painter);
    look.drawPieces?.(painter, frame);
    this.drawPaddle(frame);
    if (frame.state.phase !== 'over') this.drawBalls(frame, heatOf(multiplier));
  }

  private animateHit({ index, brick, points }: BrickHit, state: State): void {
    const { effects, look } = this;
    const centre = cellCentre(look.field, index);
    const multiplier = look.multiplierOf(state);
    const colour = look.colourOf(state, brick, index);
    effects.scatter(centre, colour, points > 0 ? 10 : 3);
    if (points === 0) return;
    effects.glow(centre, colour);
    // A wide field is shown smaller, so its figures are drawn larger.
    const size = (look.field.width / 80) * (0.5 + Math.min(2, multiplier) / 2) + 12;
    effects.float(textSprite(`+${points}`, heatOf(multiplier), size), centre);
  }

  private drawPaddle({ state, paddleX }: Frame<State, Event>): void {
    const { pen } = this.painter;
    const { top, height } = this.look.field.paddle;
    const width = this.look.paddleWidthOf(state);
    pen.save();
    pen.translate(paddleX, top + this.effects.paddleGive);
    fillRounded(pen, COLOURS.paddle, [-width / 2, 0, width, height], height / 2);
    pen.fillStyle = 'rgb(255 255 255 / 40%)';
    pen.fillRect(10 - width / 2, 2, width - 20, 2);
    this.look.decoratePaddle?.(pen, state, width);
    pen.restore();
  }

  /** Last of all, so that nothing ever covers a ball. */
  private drawBalls({ state, placeOf }: Frame<State, Event>, heat: string): void {
    const { painter, look } = this;
    const radius = look.field.ballRadius;
    const balls = look.ballsOf(state).map((ball) => ({ ball, glow: look.glowOf?.(state, ball) }));
    painter.pen.globalAlpha = 0.5;
    for (const { ball, glow = heat } of balls) this.trails.draw(painter, ball, radius, glow);
    painter.pen.globalAlpha = 1;
    for (const { ball, glow } of balls) {
      const { x, y } = placeOf(ball);
      painter.stamp(ballSprite(radius, glow), x, y);
    }
  }
}

type BrickHit = Extract<BrickEvent, { type: 'brick' }>;

function isBrickHit(event: GameEvent): event is BrickHit {
  return event.type === 'brick';
}

/** The dark rim sets it off from a bright brick. */
function ballSprite(radius: number, glow?: string): Sprite {
  const discs = [
    ...(glow
      ? ([
          [`${glow}55`, 8],
          [glow, 4],
        ] as const)
      : ([[`${COLOURS.field}99`, 2]] as const)),
    [COLOURS.ball, 0],
  ] as const;
  const size = 2 * (radius + discs[0][1]) + 2;
  return {
    key: `ball ${glow}`,
    width: size,
    height: size,
    paint(pen) {
      for (const [colour, rim] of discs) {
        const reach = radius + rim;
        fillRounded(pen, colour, [-reach, -reach, 2 * reach, 2 * reach], reach);
      }
    },
  };
}
