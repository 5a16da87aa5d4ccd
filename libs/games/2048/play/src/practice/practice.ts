import { DOCUMENT, DestroyRef, Injectable, inject, linkedSignal, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { rowsOf, type Direction } from '@breakroom/2048/rules';
import { hotkeys, injectReloadOnce } from '@breakroom/browser';
import { Notices } from '@breakroom/ui';
import { GameService } from '../controllers/game.service';
import { injectTexts } from '../i18n';
import { HintSearch } from './hint-search';

const KEYS = { u: 'undo', h: 'askForHint' } as const;

/** Undo and the hint. The player agrees to an unranked game before either does anything. */
@Injectable()
export class Practice {
  private readonly t = injectTexts();
  private readonly game = inject(GameService);
  private readonly notices = inject(Notices);
  private readonly reloadOnce = injectReloadOnce();
  private readonly suggestion = linkedSignal({
    source: this.game.scene,
    computation: (): Direction | undefined => undefined,
  });
  private search: HintSearch | undefined;
  private isThinking = false;

  readonly isOffered: boolean = !this.game.ranked.isHosted;
  /** For the board as it stands. */
  readonly hint: Signal<Direction | undefined> = this.suggestion.asReadonly();

  constructor() {
    hotkeys(inject(DOCUMENT), KEYS, { repeats: true })
      .pipe(takeUntilDestroyed())
      .subscribe((action) => void this[action]());
    inject(DestroyRef).onDestroy(() => this.search?.stop());
  }

  async undo(): Promise<void> {
    if (this.game.scene().moves > 0 && (await this.isAgreed())) this.game.ranked.session.undo();
  }

  async askForHint(): Promise<void> {
    if (this.isThinking || this.game.scene().isOver || !(await this.isAgreed())) return;
    const scene = this.game.scene();
    this.isThinking = true;
    try {
      const direction = await (this.search ??= new HintSearch()).ask(rowsOf(scene));
      if (scene !== this.game.scene()) return;
      // Only now, so that a hint that never comes costs no rank.
      this.game.ranked.session.beginPractice();
      this.suggestion.set(direction);
    } catch {
      this.search = undefined;
      this.notices.mention(() => this.t('hint.unavailable'));
      this.reloadOnce();
    } finally {
      this.isThinking = false;
    }
  }

  private async isAgreed(): Promise<boolean> {
    return this.isOffered && this.game.ranked.confirmPractice();
  }
}
