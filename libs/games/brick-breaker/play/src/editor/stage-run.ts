import {
  rulesOfStage,
  type RushEvent,
  type RushState,
  type TickInput,
} from '@breakroom/brick-breaker/rules';
import type { RunUpdate } from '@breakroom/runs';
import { BehaviorSubject } from 'rxjs';
import type { GameRun } from '../controllers/live-game';
import { cellsOf, type Wall } from './stage';

/** Everyone gets the same serves, so that their scores can be compared. */
const SEED = '0'.repeat(32);

/** A game of one stage, which is neither saved nor ranked. */
export function stageRun(
  wall: Wall,
  page: { confirmGivingUp(): Promise<boolean>; quit(): void },
): GameRun<RushState, RushEvent> {
  const rules = rulesOfStage(cellsOf(wall));
  const begin = (): RunUpdate<RushState, RushEvent> => ({
    cause: 'start',
    state: rules.start(SEED),
    events: [],
  });
  const updates = new BehaviorSubject(begin());

  return {
    session: {
      updates$: updates,
      get state() {
        return updates.value.state;
      },
      tick(input: TickInput) {
        const { state } = updates.value;
        const events: RushEvent[] = [];
        rules.step(state, input, (event) => events.push(event));
        updates.next({ cause: 'step', state, events });
        return events;
      },
      save: () => undefined,
      adoptNewerSave: () => undefined,
    },
    async restart(purpose) {
      const { state } = updates.value;
      if (state.ticks > 0 && !rules.isOver(state) && !(await page.confirmGivingUp())) return false;
      updates.next(begin());
      if (purpose === 'quit') page.quit();
      return true;
    },
  };
}
