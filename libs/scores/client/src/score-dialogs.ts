import { Injectable, Injector, inject } from '@angular/core';
import type { Run } from '@breakroom/engine';
import { Notices } from '@breakroom/ui';
import type * as Dialogs from './dialogs';
import { injectTexts } from './i18n';

/** The dialogs that every game shares. Their code, and the CDK's, loads after the game's. */
@Injectable({ providedIn: 'root' })
export class ScoreDialogs {
  private readonly injector = inject(Injector);
  private readonly notices = inject(Notices);
  private readonly t = injectTexts();
  private isOpen = false;

  /** Call it once a game is playable, so that a score can be posted after the server has gone. */
  preload(): void {
    // The timer lets the game's first picture reach the screen before anything more is fetched.
    setTimeout(() => void import('./dialogs').catch(() => undefined));
  }

  async post(run: Run): Promise<void> {
    await this.open((dialogs) => dialogs.post(this.injector, run));
  }

  async showTop(game: string): Promise<void> {
    await this.open((dialogs) => dialogs.showTop(this.injector, game));
  }

  async share(text: string): Promise<void> {
    await this.open((dialogs) => dialogs.share(this.injector, text));
  }

  /** Asks before a game is given up, and offers to post it. True means go ahead. */
  async confirmGivingUp(run: Run, purpose: 'restart' | 'quit'): Promise<boolean> {
    return (
      (await this.open((dialogs) => dialogs.confirmGivingUp(this.injector, { run, purpose }))) ??
      false
    );
  }

  private async open<Result>(
    show: (dialogs: typeof Dialogs) => Promise<Result>,
  ): Promise<Result | undefined> {
    if (this.isOpen) return undefined;
    this.isOpen = true;
    try {
      const dialogs = await import('./dialogs').catch(() => {
        this.notices.warn(() => this.t('dialog.unavailable'));
      });
      return dialogs ? await show(dialogs) : undefined;
    } finally {
      this.isOpen = false;
    }
  }
}
