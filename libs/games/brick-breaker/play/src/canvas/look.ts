import type { BrickType, Point } from '@breakroom/brick-breaker/rules/core';
import type { Cue } from '@breakroom/sound';
import type { Frame, Pieces } from '../frame';
import type { SoundName } from '../sound/kit';
import type { Effects } from './effects';
import type { Painter, Pen } from './painter';

/** What sets one mode's picture apart. The renderer does the rest. */
export interface Look<State, Event> extends Pieces<State> {
  /** Where the multiplier is written, large and faint, between the bricks and the paddle. */
  readonly watermarkY: number;
  multiplierOf(state: State): number;
  /** The seconds left, once they are so few that the clock is red. */
  alarmOf?(state: State): number | undefined;
  /** The wall's hue, which also tints the field. */
  hueOf?(state: State): number;
  colourOf(state: State, type: BrickType, index: number): string;
  /** Draws at the origin. */
  drawBrick(pen: Pen, state: State, index: number): void;
  /** The colour of a ball's glow and trail, where it is not the combo's. */
  glowOf?(state: State, ball: Point): string | undefined;
  /** What lies under the balls, and changes from frame to frame. */
  drawPieces?(painter: Painter, frame: Frame<State, Event>): void;
  decoratePaddle?(pen: Pen, state: State, width: number): void;
  /** The sound of one of the mode's own events. */
  cueOf?(event: Event): Cue<SoundName> | undefined;
  /** Starts the effects of the mode's own events. */
  react?(event: Event, frame: Frame<State, Event>, effects: Effects): void;
}
