import { Injectable } from '@angular/core';
import { injectLazyDialogs } from '@breakroom/ui';
import type { DialogName } from './dialogs';
import type { Opponent } from './dialogs/rivals-dialog';

@Injectable()
export class GameDialogs {
  private readonly show = injectLazyDialogs(() => import('./dialogs'));

  async open(name: DialogName): Promise<void> {
    await this.show((dialogs, injector) => dialogs.open(injector, name));
  }

  chooseOpponent(): Promise<Opponent | undefined> {
    return this.show((dialogs, injector) => dialogs.chooseOpponent(injector));
  }

  async confirmForfeit(): Promise<boolean> {
    return (await this.show((dialogs, injector) => dialogs.confirmForfeit(injector))) ?? false;
  }
}
