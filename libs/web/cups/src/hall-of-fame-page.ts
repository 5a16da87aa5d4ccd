import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { CUPS_A_PAGE, type Cup } from '@breakroom/contract';
import { Icon, Preferences } from '@breakroom/ui';
import { ApiClient } from '@breakroom/web/api';
import { RetryAction, troubleOf, type Trouble } from '@breakroom/web/api/retry';
import { PlayerName } from '@breakroom/web/players/names';
import { firstValueFrom } from 'rxjs';
import { injectCupWords } from './cup-words';
import { injectTexts } from './i18n';

const AFTER_EVERY_CUP = '9999-12-31';

/** The cups that are on or coming, and then the champions of every one that has ended, month by month. */
@Component({
  selector: 'br-hall-of-fame-page',
  imports: [Icon, PlayerName, RetryAction, RouterLink],
  templateUrl: './hall-of-fame-page.html',
  styleUrls: ['../../../ui/src/page.css', './hall-of-fame-page.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HallOfFamePage {
  private readonly api = inject(ApiClient);
  private readonly language = inject(Preferences).language;
  private readonly ended = signal<readonly Cup[]>([]);

  protected readonly t = injectTexts();
  protected readonly words = injectCupWords();
  protected readonly unfinished = signal<readonly Cup[]>([]);
  protected readonly status = signal<'loading' | 'more' | 'all' | Trouble>('more');
  protected readonly months = computed(() => {
    const names = new Intl.DateTimeFormat(this.language(), {
      year: 'numeric',
      month: 'long',
      timeZone: 'UTC',
    });
    const months = new Map<string, Cup[]>();
    for (const cup of this.ended()) {
      const name = names.format(new Date(cup.to));
      months.set(name, [...(months.get(name) ?? []), cup]);
    }
    return [...months].map(([name, cups]) => ({ name, cups }));
  });

  constructor() {
    void this.readMore();
  }

  protected async readMore(): Promise<void> {
    if (this.status() === 'loading') return;
    this.status.set('loading');
    const before = this.ended().at(-1)?.to ?? AFTER_EVERY_CUP;
    try {
      const [recent, page] = await Promise.all([
        firstValueFrom(this.api.read<Cup[]>('cups')),
        firstValueFrom(this.api.read<Cup[]>('cups', { before })),
      ]);
      this.unfinished.set(
        recent
          .filter(({ final, games }) => !final && games.length > 0)
          .sort((a, b) => a.from.localeCompare(b.from)),
      );
      this.ended.update((cups) => [...cups, ...page]);
      this.status.set(page.length < CUPS_A_PAGE ? 'all' : 'more');
    } catch (error) {
      this.status.set(troubleOf(error));
    }
  }
}
