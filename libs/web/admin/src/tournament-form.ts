import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { MAX_CUP_DAYS, MAX_DESCRIPTION_LENGTH, addDays, type Cup } from '@breakroom/contract';
import { ARCADE_GAMES } from '@breakroom/runs';
import { injectToday } from '@breakroom/web/api/challenges';
import { AdminApi } from './admin-api';
import { injectTexts } from './i18n';

/** Makes a tournament, or with `cup` edits one. */
@Component({
  selector: 'br-tournament-form',
  templateUrl: './tournament-form.html',
  styleUrls: ['../../../ui/src/page.css', './admin.css'],
  styles:
    'fieldset { padding: 0; border: 0; gap: 0 } legend { font-size: 0.875rem; font-weight: 700 } textarea { padding-block: 0.5rem; resize: vertical }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentForm {
  readonly cup = input<Cup>();
  readonly saved = output();

  private readonly admin = inject(AdminApi);
  private isSending = false;

  protected readonly t = injectTexts();
  protected readonly games = inject(ARCADE_GAMES);
  protected readonly today = injectToday();
  protected readonly maxDays = MAX_CUP_DAYS;
  protected readonly maxDescription = MAX_DESCRIPTION_LENGTH;
  protected readonly addDays = addDays;

  protected async submit(event: Event, form: HTMLFormElement): Promise<void> {
    event.preventDefault();
    if (this.isSending) return;
    const [cup, fields] = [this.cup(), new FormData(form)];
    const terms = {
      games: fields.getAll('games'),
      bestDays: Number(fields.get('bestDays')),
      weekends: fields.has('weekends'),
    };
    const body = { ...Object.fromEntries(fields), ...(!cup?.final && terms) };
    this.isSending = true;
    const reply = await (cup
      ? this.admin.send('PATCH', `cups/${cup.id}`, { body })
      : this.admin.send('POST', 'cups', { body }));
    this.isSending = false;
    if (!reply) return;
    form.reset();
    this.saved.emit();
  }
}
