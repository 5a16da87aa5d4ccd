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

const wallHue = (state: RushState): number => hueOf(waveOf(state).shape);

export function injectRushLook(): Look<RushState, RushEvent> {
  const reactions = new Reactions(injectRushTexts());
  return {
    ...RUSH_PIECES,
    watermarkY: 590,
    multiplierOf: rushMultiplierOf,
    hueOf: wallHue,
    colourOf: (state, type, index) => brickColour(type, wallHue(state), index),
    drawBrick(pen, state, index) {
      const brick = state.bricks[index];
      if (brick) drawBrick(pen, brick, brickColour(brick.type, wallHue(state), index));
    },
    glowOf,
    drawPieces,
    decoratePaddle,
    react: reactions.react.bind(reactions),
  };
}

/** A ball glows with whatever its next hit will do. */
function glowOf({ timers, bombs, perks, traits }: RushState, ball: RushBall): string | undefined {
  if (bombs > 0) return '#ef4444';
  if (timers.fire > 0) return '#f97316';
  const isBanked = ball.isOffWall && perks.includes('bank');
  return isBanked || (traits.drills && !ball.hasHit) ? ICONS.bank.colour : undefined;
}
