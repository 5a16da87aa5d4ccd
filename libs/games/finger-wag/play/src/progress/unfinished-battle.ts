import type { Injector } from '@angular/core';
import { battleOf } from '@breakroom/finger-wag/rules';
import { ProgressStore } from './progress.store';

export function hasUnfinishedBattle(injector: Injector): boolean {
  const { battle } = injector.get(ProgressStore).progress();
  return battle !== undefined && battleOf(battle)?.winner === null;
}
