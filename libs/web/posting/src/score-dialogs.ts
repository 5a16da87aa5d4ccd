import { Injectable } from '@angular/core';
import type { Entry } from '@breakroom/contract';
import type { Board } from '@breakroom/engine';
import type { PlayedRun } from '@breakroom/runs';
import { injectLazyDialogs } from '@breakroom/ui';
import type { GiveUpQuestion } from './dialogs/give-up-dialog';

/** The dialogs that every game shares. Their code, and the CDK's, loads after the game's. */
@Injectable({ providedIn: 'root' })
export class ScoreDialogs {
  // The outbox loads its code the same way, and an import that fails in an outage is never repeated.
  private readonly open = injectLazyDialogs(() =>
    import('./sending').then(() => import('./dialogs')),
  );

  async post(run: PlayedRun): Promise<void> {
    await this.open((dialogs, injector) => dialogs.post(injector, run));
  }

  async showTop(board: Board): Promise<void> {
    await this.open((dialogs, injector) => dialogs.showTop(injector, board));
  }

  /** Links to the run's replay if it is on a board, and otherwise to the game. */
  async share(text: string, run: PlayedRun): Promise<void> {
    await this.open((dialogs, injector) => dialogs.shareRun(injector, text, run));
  }

  /** `path` is relative to the site's address. */
  async shareText(text: string, path: string): Promise<void> {
    await this.open((dialogs, injector) => dialogs.share(injector, text, path));
  }

  async shareEntry(entry: Entry): Promise<void> {
    await this.open((dialogs, injector) => dialogs.shareEntry(injector, entry));
  }

  /** Shares the player's results in these games' challenges of a day, as text for a chat that links to `path`. */
  async shareDay(day: string, games: readonly string[], path: string): Promise<void> {
    await this.open((dialogs, injector) => dialogs.shareDay(injector, day, games, path));
  }

  /** Asks before a game loses its chance of a rank, and offers to post it. True means go ahead. */
  async confirmGivingUp(run: PlayedRun, purpose: GiveUpQuestion['purpose']): Promise<boolean> {
    const question = { run, purpose };
    return !!(await this.open((dialogs, injector) => dialogs.confirmGivingUp(injector, question)));
  }
}
