import { runInInjectionContext, type Injector } from '@angular/core';
import type { Direction, Event2048, State2048 } from '@breakroom/2048/rules';
import type { Run } from '@breakroom/engine';
import { Notices } from '@breakroom/ui';
import { ScoreDialogs, type RankedRun } from '@breakroom/web/posting';
import { injectTexts } from './i18n';

export type Ranked2048 = RankedRun<State2048, Direction, Event2048>;

/**
 * Puts a practice game, from a position of the reviewed run, in place of the player's game. Asks
 * first if a game or a score would be lost. False if the player's game is kept.
 */
export async function tryFrom(
  injector: Injector,
  { session, postStatus }: Ranked2048,
  { rules, seed, inputs }: Run,
  position: number,
): Promise<boolean> {
  session.adoptNewerSave();
  const givenUp = session.run;
  if (session.isUnderWay || postStatus() === 'unposted') {
    const purpose = givenUp.seed === seed && !session.isUnderWay ? 'practice' : 'restart';
    if (!(await injector.get(ScoreDialogs).confirmGivingUp(givenUp, purpose))) return false;
  }
  if (session.practiseInstead(givenUp, { rules, seed, inputs: inputs.slice(0, position) }))
    return true;

  const t = runInInjectionContext(injector, injectTexts);
  injector.get(Notices).warn(() => t('try.overtaken'));
  return false;
}
