import {
  BRICK,
  FIELD,
  PADDLE,
  brickLeft,
  brickTop,
  multiplierOf,
  type BrickEvent,
} from '@breakroom/brick-breaker/rules';
import type { Frame } from '../frame';
import { BRICK_COLOURS, COLOURS, heatOf } from './colours';

/** Something that plays out over the field and has no bearing on the game. */
export interface Effect {
  readonly durationMs: number;
  /** `age` runs from 0 to 1. `motion` is 0 under reduced motion, and otherwise 1. */
  draw(context: CanvasRenderingContext2D, age: number, motion: number): void;
}

export function effectsOf(event: BrickEvent, { state, paddleX }: Frame): Effect[] {
  switch (event.type) {
    case 'brick': {
      const [left, top] = [brickLeft(event.index), brickTop(event.index)];
      const flash = brickFlash(left, top, BRICK_COLOURS[event.brick], event.points > 0 ? 12 : 3);
      if (event.points === 0) return [flash];
      return [
        flash,
        floatingPoints(left + BRICK.width / 2, top, event.points, multiplierOf(state.combo)),
      ];
    }
    case 'paddle':
      return [ripple(paddleX)];
    case 'life-lost':
      return [floorGlow()];
    case 'clear':
      return [];
  }
}

const easeOut = (age: number): number => 1 - (1 - age) * (1 - age);

function brickFlash(left: number, top: number, colour: string, reach: number): Effect {
  return {
    durationMs: 260,
    draw(context, age, motion) {
      context.globalAlpha = Math.max(0, 1 - age * 1.8);
      context.fillStyle = COLOURS.ball;
      context.fillRect(left, top, BRICK.width, BRICK.height);

      const spread = reach * easeOut(age) * motion;
      context.globalAlpha = 1 - age;
      context.strokeStyle = colour;
      context.lineWidth = 3;
      context.strokeRect(
        left - spread,
        top - spread,
        BRICK.width + 2 * spread,
        BRICK.height + 2 * spread,
      );
    },
  };
}

function floatingPoints(x: number, top: number, points: number, multiplier: number): Effect {
  return {
    durationMs: 800,
    draw(context, age, motion) {
      const y = top + BRICK.height - 34 * easeOut(age) * motion;
      context.globalAlpha = Math.min(1, (1 - age) * 2.5);
      context.font = `800 ${14 + 10 * multiplier}px system-ui, sans-serif`;
      context.textAlign = 'center';
      context.lineJoin = 'round';
      context.lineWidth = 6;
      context.strokeStyle = COLOURS.field;
      context.strokeText(`+${points}`, x, y);
      context.fillStyle = heatOf(multiplier);
      context.fillText(`+${points}`, x, y);
    },
  };
}

function ripple(paddleX: number): Effect {
  return {
    durationMs: 240,
    draw(context, age, motion) {
      const spread = 4 + 10 * easeOut(age) * motion;
      context.globalAlpha = 0.8 * (1 - age);
      context.strokeStyle = COLOURS.paddle;
      context.lineWidth = 2;
      context.beginPath();
      context.roundRect(
        paddleX - PADDLE.width / 2 - spread,
        PADDLE.top - spread,
        PADDLE.width + 2 * spread,
        PADDLE.height + 2 * spread,
        PADDLE.height,
      );
      context.stroke();
    },
  };
}

function floorGlow(): Effect {
  const top = FIELD.height - 160;
  return {
    durationMs: 700,
    draw(context, age) {
      const glow = context.createLinearGradient(0, top, 0, FIELD.height);
      glow.addColorStop(0, `${COLOURS.danger}00`);
      glow.addColorStop(1, COLOURS.danger);
      context.globalAlpha = 0.6 * (1 - age);
      context.fillStyle = glow;
      context.fillRect(0, top, FIELD.width, FIELD.height - top);
    },
  };
}
