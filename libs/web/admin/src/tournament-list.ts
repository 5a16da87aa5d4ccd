import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { MAX_CUP_DAYS, addDays, isWeeklyCup, type Cup } from '@breakroom/contract';
import { ARCADE_GAMES } from '@breakroom/runs';
import { injectFormats } from '@breakroom/ui';
import { injectToday } from '@breakroom/web/daily';
import { injectAsk } from '@breakroom/ui/dialog';
import { AdminApi } from './admin-api';
import { injectAdminWords } from './admin-words';
import { injectTexts } from './i18n';

/** Makes, exports and deletes tournaments. */
@Component({
  selector: 'br-tournament-list',
  imports: [RouterLink],
  templateUrl: './tournament-list.html',
  styleUrls: ['../../../ui/src/page.css', './admin.css'],
  styles:
    'fieldset { padding: 0; border: 0; gap: 0 } .about { flex-basis: 18rem } legend { font-size: 0.875rem; font-weight: 700 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentList {
  private readonly admin = inject(AdminApi);
  private readonly ask = injectAsk();
  private isSending = false;

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly words = injectAdminWords();
  protected readonly games = inject(ARCADE_GAMES);
  protected readonly today = injectToday();
  protected readonly maxDays = MAX_CUP_DAYS;
  protected readonly addDays = addDays;
  protected readonly isWeeklyCup = isWeeklyCup;
  protected readonly cups = signal<readonly Cup[]>([]);

  constructor() {
    void this.reload();
  }

  protected async create(event: Event, form: HTMLFormElement): Promise<void> {
    event.preventDefault();
    if (this.isSending) return;
    const fields = new FormData(form);
    const body = {
      ...Object.fromEntries(fields),
      games: fields.getAll('games'),
      bestDays: Number(fields.get('bestDays')),
      weekends: fields.has('weekends'),
    };
    this.isSending = true;
    if (await this.admin.send('POST', 'cups', { body })) form.reset();
    this.isSending = false;
    await this.reload();
  }

  protected download({ id }: Cup): void {
    void this.admin.download(`breakroom-cup-${id}.csv`, `cups/${id}/export`);
  }

  protected async delete({ id, title }: Cup, list: HTMLElement): Promise<void> {
    const { t } = this;
    const answers = [{ id: 'delete', label: t('cup.delete'), isFinal: true }];
    const lines = [t('cup.deleteWarning', { title })];
    if (!(await this.ask({ heading: t('cup.deleteTitle'), lines, answers }))) return;
    await this.admin.send('DELETE', `cups/${id}`);
    // The button that had the focus is about to go.
    list.focus({ preventScroll: true });
    await this.reload();
  }

  private async reload(): Promise<void> {
    const cups = (await this.admin.read<Cup[]>('cups')) ?? this.cups();
    this.cups.set([...cups.filter((cup) => !isWeeklyCup(cup)), ...cups.filter(isWeeklyCup)]);
  }
}
