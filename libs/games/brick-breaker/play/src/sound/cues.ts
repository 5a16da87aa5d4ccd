import type { BrickEvent, CommonState, Point } from '@breakroom/brick-breaker/rules/core';
import type { Cue } from '@breakroom/sound';
import type { Look } from '../canvas/look';
import type { GameEvent } from '../canvas/renderer';
import type { Frame } from '../frame';
import type { SoundName } from './kit';

/** A frame may hold several ticks, so a ball is seen to turn some way from the wall. */
const NEAR_WALL = 30;
const LAST_SECONDS = 3;

/** The sound of an event that every mode has. */
export function cueOfEvent(ofAnyMode: GameEvent, state: CommonState): Cue<SoundName> | undefined {
  const event = ofAnyMode as BrickEvent;
  switch (event.type) {
    case 'brick':
      return {
        sound: event.points > 0 ? event.brick : 'crack',
        step: Math.max(0, state.combo - 1),
      };
    case 'life-lost':
      return { sound: state.phase === 'over' ? 'game-over' : 'life-lost', vibration: [70] };
    case 'paddle':
    case 'clear':
      return { sound: event.type };
    default:
      return undefined;
  }
}

/** Finds what the rules have no event for: a bounce off a wall, and the last seconds. */
export class FieldWatcher<State extends CommonState> {
  private readonly headings = new WeakMap<Point, { dx: number; dy: number }>();
  private secondsLeft: number | undefined;

  constructor(private readonly look: Pick<Look<State, never>, 'field' | 'ballsOf' | 'alarmOf'>) {}

  /** What has changed since the frame before. A still frame may follow a jump, and is silent. */
  cuesOf({ state, isMoving }: Frame<State>): Cue<SoundName>[] {
    const cues: Cue<SoundName>[] = [];
    for (const ball of this.look.ballsOf(state)) {
      const { x, y, dx, dy } = ball;
      const was = this.headings.get(ball) ?? ball;
      this.headings.set(ball, { dx, dy });
      const fromWall = dx > 0 ? x : this.look.field.width - x;
      if ((was.dx * dx < 0 && fromWall < NEAR_WALL) || (was.dy < 0 && dy > 0 && y < NEAR_WALL))
        cues.push({ sound: 'wall' });
    }

    const seconds = this.look.alarmOf?.(state);
    if (seconds && seconds !== this.secondsLeft)
      cues.push({ sound: 'countdown', step: seconds <= LAST_SECONDS ? 1 : 0 });
    this.secondsLeft = seconds;
    return isMoving ? cues : [];
  }
}
