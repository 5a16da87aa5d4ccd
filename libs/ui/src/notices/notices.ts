import { Injectable, inject, signal, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Saves } from '@breakroom/browser';
import { injectTexts } from '../i18n';

const PASSING_NOTICE_MS = 6000;

export interface NoticeAction {
  readonly text: () => string;
  readonly run: () => void;
}

export interface Notice {
  /** A function, so that a notice on screen follows a change of language. */
  readonly text: () => string;
  readonly isPassing: boolean;
  readonly action?: NoticeAction;
}

/** Short messages that never take the focus or stop a game. */
@Injectable({ providedIn: 'root' })
export class Notices {
  private readonly list = signal<readonly Notice[]>([]);

  readonly shown: Signal<readonly Notice[]> = this.list.asReadonly();

  constructor() {
    const t = injectTexts();
    inject(Saves)
      .troubles$.pipe(takeUntilDestroyed())
      .subscribe((trouble) => {
        this.warn(() => t(`save.${trouble}`));
      });
  }

  /** Stays until it is dismissed. */
  warn(text: () => string, action?: NoticeAction): Notice {
    const notice = { text, isPassing: false, action };
    this.show(notice);
    return notice;
  }

  /** Goes away by itself. */
  mention(text: () => string): void {
    const notice = { text, isPassing: true };
    this.show(notice);
    setTimeout(() => {
      this.dismiss(notice);
    }, PASSING_NOTICE_MS);
  }

  dismiss(notice: Notice): void {
    this.list.update((list) => list.filter((shown) => shown !== notice));
  }

  private show(notice: Notice): void {
    this.list.update((list) => [...list.filter(({ text }) => text() !== notice.text()), notice]);
  }
}
