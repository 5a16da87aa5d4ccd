import { DOCUMENT, DestroyRef, Injectable, inject, linkedSignal, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Direction } from '@breakroom/2048/rules';
import { hotkeys, injectLostChunkRemedy } from '@breakroom/browser';
import { ScoreDialogs } from '@breakroom/scores/client';
import { Notices } from '@breakroom/ui';
import { GameService } from '../controllers/game.service';
import { injectTexts } from '../i18n';
import { rowsOf } from '../scene';
import { Adviser } from './adviser';

const KEYS = { KeyU: 'undo', KeyH: 'askForHint' } as const;

/** Undo and the hint. The player agrees to an unranked game before either does anything. */
@Injectable()
export class Practice {
  private readonly t = injectTexts();
  private readonly game = inject(GameService);
  private readonly dialogs = inject(ScoreDialogs);
  private readonly notices = inject(Notices);
  private readonly reloadOnce = injectLostChunkRemedy();
  private readonly advice = linkedSignal({
    source: this.game.scene,
    computation: (): Direction | undefined => undefined,
  });
  private adviser: Adviser | undefined;
  private isThinking = false;

  /** For the board as it stands. */
  readonly hint: Signal<Direction | undefined> = this.advice.asReadonly();

  constructor() {
    hotkeys(inject(DOCUMENT), KEYS, { repeats: true })
      .pipe(takeUntilDestroyed())
      .subscribe((action) => void this[action]());
    inject(DestroyRef).onDestroy(() => this.adviser?.dismiss());
  }

  async undo(): Promise<void> {
    if (this.game.scene().moves > 0 && (await this.isAgreed())) this.game.undo();
  }

  async askForHint(): Promise<void> {
    if (this.isThinking || this.game.scene().isOver || !(await this.isAgreed())) return;
    this.game.beginPractice();
    const scene = this.game.scene();
    this.isThinking = true;
    try {
      const direction = await (this.adviser ??= new Adviser()).ask(rowsOf(scene));
      if (scene === this.game.scene()) this.advice.set(direction);
    } catch {
      this.adviser = undefined;
      this.notices.mention(() => this.t('advice.unavailable'));
      this.reloadOnce();
    } finally {
      this.isThinking = false;
    }
  }

  /** Agreement holds for the game that was asked about, and not one that another tab has begun. */
  private async isAgreed(): Promise<boolean> {
    const run = this.game.run();
    if (run.isPractice) return true;
    return (
      (await this.dialogs.confirmGivingUp(run, 'practice')) && this.game.run().seed === run.seed
    );
  }
}
