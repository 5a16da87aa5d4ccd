import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { isWeeklyCup, type Cup } from '@breakroom/contract';
import { injectFormats } from '@breakroom/ui';
import { injectAsk } from '@breakroom/ui/dialog';
import { AdminApi } from './admin-api';
import { injectAdminWords } from './admin-words';
import { CupLeaderList } from './cup-leader-list';
import { injectTexts } from './i18n';
import { TournamentForm } from './tournament-form';

/** Every cup, and what an administrator can do with it. */
@Component({
  selector: 'br-tournament-list',
  imports: [CupLeaderList, RouterLink, TournamentForm],
  templateUrl: './tournament-list.html',
  styleUrls: ['../../../ui/src/page.css', './admin.css'],
  styles: '.about { flex-basis: 18rem } .details { flex-basis: 100%; min-width: 0 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentList {
  private readonly admin = inject(AdminApi);
  private readonly ask = injectAsk();

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly words = injectAdminWords();
  protected readonly isWeeklyCup = isWeeklyCup;
  /** Which part of which cup's row is open. */
  protected readonly opened = signal('');
  protected readonly cups = signal<readonly Cup[]>([]);

  constructor() {
    void this.reload();
  }

  protected toggle(part: string): void {
    this.opened.update((open) => (open === part ? '' : part));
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

  protected async reload(): Promise<void> {
    const cups = (await this.admin.read<Cup[]>('cups')) ?? this.cups();
    this.cups.set([...cups.filter((cup) => !isWeeklyCup(cup)), ...cups.filter(isWeeklyCup)]);
  }
}
