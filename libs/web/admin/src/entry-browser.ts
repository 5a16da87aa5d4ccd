import { ChangeDetectionStrategy, Component, inject, output, signal } from '@angular/core';
import type { Entry, RemovalCount } from '@breakroom/contract';
import { ARCADE_GAMES } from '@breakroom/runs';
import { Notices, isolated } from '@breakroom/ui';
import {
  BoardPlaceholder,
  ScoreTable,
  injectBoardReading,
  type BoardQuery,
} from '@breakroom/web/boards';
import { injectAsk } from '@breakroom/ui/dialog';
import { AdminApi } from './admin-api';
import { injectTexts } from './i18n';

const PAGE_SIZE = 50;

/** Finds entries by board and name, and removes them. */
@Component({
  selector: 'br-entry-browser',
  imports: [BoardPlaceholder, ScoreTable],
  templateUrl: './entry-browser.html',
  styleUrls: ['../../../ui/src/page.css', './admin.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EntryBrowser {
  /** Emits a name to look up in the list of players. */
  readonly findPlayer = output<string>();

  private readonly admin = inject(AdminApi);
  private readonly notices = inject(Notices);
  private readonly ask = injectAsk();

  protected readonly t = injectTexts();
  protected readonly games = inject(ARCADE_GAMES);
  protected readonly query = signal<BoardQuery>({
    game: (this.games.find(({ id, family }) => id === family) ?? this.games[0])?.id ?? '',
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
    const { t, admin } = this;
    const { id, name, score, day } = entry;
    const counts = await admin.send<RemovalCount>('DELETE', 'scores', {
      query: { name, dryRun: true },
    });
    if (!counts) return;
    const answer = await this.ask({
      heading: t('removal.title'),
      lines: [
        t('removal.warning', { name: isolated(name), score }),
        ...(day ? [t('removal.daily')] : []),
      ],
      answers: [
        { id: 'hide', label: t('removal.hide') },
        { id: 'entry', label: t('removal.entry'), isFinal: true },
        { id: 'name', label: t('removal.name', counts), isFinal: true },
      ],
    });
    if (answer === 'hide') this.findPlayer.emit(name);
    if (answer === 'hide' || !answer) return;

    const removal =
      answer === 'entry'
        ? admin.send('DELETE', `scores/${id}`)
        : admin.send('DELETE', 'scores', { query: { name } });
    if (await removal) this.notices.mention(() => t('removal.done'));
    // The button that had the focus is about to go.
    list.focus({ preventScroll: true });
    this.reading.reload();
  }
}
