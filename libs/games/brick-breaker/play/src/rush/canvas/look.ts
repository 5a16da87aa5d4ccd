import {
  RUSH_FIELD,
  paddleWidthOf,
  rushMultiplierOf,
  waveOf,
  type RushBall,
  type RushEvent,
  type RushState,
} from '@breakroom/brick-breaker/rules';
import type { Look } from '../../canvas/look';
import type { Pieces } from '../../frame';
import { cueOfRushEvent } from '../cues';
import { alarmOf } from '../hud';
import { injectRushTexts } from '../i18n';
import { ICONS } from '../icons';
import { brickColour, drawBrick, hueOf } from './draw-brick';
import { decoratePaddle, drawPieces } from './draw-pieces';
import { Reactions } from './reactions';

export const RUSH_PIECES: Pieces<RushState> = {
  field: RUSH_FIELD,
  ballsOf: ({ balls }) => balls,
  bodiesOf: ({ balls, drops, shots }) => [...balls, ...drops, ...shots],
  paddleWidthOf,
};

export function injectRushLook(): Look<RushState, RushEvent> {
  const reactions = new Reactions(injectRushTexts());
  return {
    ...RUSH_PIECES,
    watermarkY: 590,
    multiplierOf: rushMultiplierOf,
    alarmOf,
    hueOf: (state) => hueOf(waveOf(state).shape),
    colourOf: (state, type, index) => brickColour(type, waveOf(state).shape, index),
    drawBrick(pen, state, index) {
      const brick = state.bricks[index];
      if (brick) drawBrick(pen, brick, brickColour(brick.type, waveOf(state).shape, index));
    },
    glowOf,
    drawPieces,
    decoratePaddle,
    cueOf: cueOfRushEvent,
    react: reactions.react.bind(reactions),
  };
}

/** A ball glows with whatever its next hit will do. */
function glowOf({ timers, bombs, perks, traits }: RushState, ball: RushBall): string | undefined {
  if (bombs > 0) return '#ef4444';
  if (timers.fire > 0) return '#f97316';
  if (ball.isOffWall && perks.includes('bank')) return ICONS.bank.colour;
  return traits.drills && !ball.hasHit ? ICONS.drill.colour : undefined;
}
