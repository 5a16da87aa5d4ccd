import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { ARCADE_GAMES } from '@breakroom/runs';
import {
  BoardPlaceholder,
  ScoreTable,
  injectBoardReading,
  type BoardQuery,
} from '@breakroom/scores/client/leaderboard';
import type { Entry } from '@breakroom/scores/contract';
import { Notices, injectLazyDialogs } from '@breakroom/ui';
import { injectTexts } from '../i18n';
import { AdminApi } from './admin-api';

const PAGE_SIZE = 50;

/** Finds entries by board and name, and removes them. */
@Component({
  selector: 'br-entry-browser',
  imports: [BoardPlaceholder, ScoreTable],
  templateUrl: './entry-browser.html',
  styleUrls: ['../page.css', './admin.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EntryBrowser {
  private readonly admin = inject(AdminApi);
  private readonly notices = inject(Notices);
  private readonly openDialog = injectLazyDialogs(() => import('./removal-dialog'));

  protected readonly t = injectTexts();
  protected readonly games = inject(ARCADE_GAMES);
  protected readonly query = signal<BoardQuery>({
    game: this.games[0]?.family ?? this.games[0]?.id ?? '',
    count: PAGE_SIZE,
  });
  protected readonly reading = injectBoardReading(this.query);

  protected filter(field: 'game' | 'day' | 'name', text: string): void {
    const value = text.trim() === '' ? undefined : text;
    this.query.update((query) => ({ ...query, [field]: value, count: PAGE_SIZE }));
  }

  protected showMore(): void {
    this.query.update((query) => ({ ...query, count: query.count + PAGE_SIZE }));
  }

  protected async remove(entry: Entry, list: HTMLElement): Promise<void> {
    const scope = await this.openDialog(({ askRemoval }, injector) => askRemoval(injector, entry));
    if (!scope) return;
    if (await this.admin.remove(entry, scope)) this.notices.mention(() => this.t('admin.removed'));
    // The button that had the focus is about to go.
    list.focus({ preventScroll: true });
    this.reading.reload();
  }
}
