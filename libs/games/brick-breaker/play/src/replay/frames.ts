import type { CommonState, TickInput } from '@breakroom/brick-breaker/rules';
import type { ReplayPlayer } from '@breakroom/runs/playback';
import { defer, map, withLatestFrom, type Observable } from 'rxjs';
import { Motion, type Frame, type Pieces } from '../frame';

/** A replay's frames, as the live game would give them. */
export function framesOf<State extends CommonState, Event>(
  player: ReplayPlayer<State, TickInput, Event>,
  pieces: Pieces<State>,
): Observable<Frame<State, Event>> {
  return defer(() => {
    const motion = new Motion(pieces);
    let unshown: Event[] = [];
    const states$ = player.updates$.pipe(
      map(({ cause, state, events }) => {
        motion.record(state, cause === 'step');
        unshown = cause === 'step' ? [...unshown, ...events] : [];
        return state;
      }),
    );
    return player.frames$.pipe(
      withLatestFrom(states$, (progress, state) => {
        const paddleX = motion.paddleAt(state, progress);
        return {
          state,
          events: unshown.splice(0),
          paddleX,
          placeOf: motion.placesAt(state, progress, paddleX),
          isMoving: player.isPlaying(),
        };
      }),
    );
  });
}
