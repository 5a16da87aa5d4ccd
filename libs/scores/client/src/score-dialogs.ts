import { Injectable } from '@angular/core';
import type { Run } from '@breakroom/engine';
import { injectLazyDialogs } from '@breakroom/ui';

/** The dialogs that every game shares. Their code, and the CDK's, loads after the game's. */
@Injectable({ providedIn: 'root' })
export class ScoreDialogs {
  private readonly open = injectLazyDialogs(() => import('./dialogs'));

  async post(run: Run): Promise<void> {
    await this.open((dialogs, injector) => dialogs.post(injector, run));
  }

  async showTop(game: string): Promise<void> {
    await this.open((dialogs, injector) => dialogs.showTop(injector, game));
  }

  async share(text: string): Promise<void> {
    await this.open((dialogs, injector) => dialogs.share(injector, text));
  }

  /** Asks before a game is given up, and offers to post it. True means go ahead. */
  async confirmGivingUp(run: Run, purpose: 'restart' | 'quit'): Promise<boolean> {
    return (
      (await this.open((dialogs, injector) =>
        dialogs.confirmGivingUp(injector, { run, purpose }),
      )) ?? false
    );
  }
}
