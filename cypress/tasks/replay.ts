import { brickBreakerRules } from '@breakroom/brick-breaker/rules';
import { replay } from '@breakroom/engine';

/** Tasks run in Node. The state goes back as text, so that every digit survives the trip. */
export function replayBricks(run: { seed: string; inputs: string }) {
  return JSON.stringify(replay(brickBreakerRules, run));
}
