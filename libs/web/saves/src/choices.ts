import { Injectable, inject } from '@angular/core';
import { Notices, type Notice } from '@breakroom/ui';
import { injectAsk } from '@breakroom/ui/dialog';
import { injectTexts } from './i18n';
import type { SaveKind } from './save-kinds';

export interface Conflict {
  readonly kind: SaveKind;
  readonly local: () => string;
  readonly remote: string;
  readonly settle: (side: 'local' | 'remote') => void;
}

/** Saves that have gone two ways. A notice offers the choice, so that no game is interrupted. */
@Injectable({ providedIn: 'root' })
export class Choices {
  private readonly t = injectTexts();
  private readonly notices = inject(Notices);
  private readonly ask = injectAsk();
  private readonly conflicts = new Map<string, Conflict>();
  private notice: Notice | undefined;

  has(name: string): boolean {
    return this.conflicts.has(name);
  }

  offer(conflict: Conflict): void {
    this.conflicts.set(conflict.kind.name, conflict);
    this.showNotice();
  }

  drop(name: string): void {
    if (this.conflicts.delete(name)) this.showNotice();
  }

  private showNotice(): void {
    const { t } = this;
    if (this.notice) this.notices.dismiss(this.notice);
    const titles = (): string =>
      [...this.conflicts.values()].map(({ kind }) => kind.title?.()).join(', ');
    this.notice =
      this.conflicts.size === 0
        ? undefined
        : this.notices.warn(() => t('choice.notice', { titles: titles() }), {
            text: () => t('choice.open'),
            run: () => void this.askAll(),
          });
  }

  private async askAll(): Promise<void> {
    const { t } = this;
    for (const { kind, local, remote, settle } of [...this.conflicts.values()]) {
      const [here = '', there = ''] = await Promise.all(
        [local(), remote].map(async (text) => kind.describe?.(text)),
      );
      const side = await this.ask({
        heading: kind.title?.() ?? '',
        lines: [t('choice.question')],
        answers: [
          { id: 'local', label: t('choice.local', { summary: here }) },
          { id: 'remote', label: t('choice.remote', { summary: there }) },
        ],
      });
      if (!side) return;
      this.drop(kind.name);
      settle(side);
    }
  }
}
