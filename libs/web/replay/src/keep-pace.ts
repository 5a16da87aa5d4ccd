import type { RunUpdate } from '@breakroom/runs';
import type { RaceKit, ReplayPlayer } from '@breakroom/runs/playback';

/** Brings the other run level with the player's, after an update of theirs. */
export function keepPace(
  other: ReplayPlayer,
  kit: RaceKit,
  { cause, state }: RunUpdate<unknown, unknown>,
): void {
  if (cause !== 'step') other.seek(0);
  else if (!kit.progressOf) other.advance();
  else
    while (!other.hasEnded() && kit.progressOf(other.state) < kit.progressOf(state))
      other.advance();
}
