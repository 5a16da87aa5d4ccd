import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon, injectFormats } from '@breakroom/ui';
import { ScoreDialogs } from '@breakroom/web/posting';
import { injectStreak } from './streak';
import { injectTexts } from './i18n';
import type { Round } from './round';

/** The player's whole day, once its last try is over. */
@Component({
  selector: 'br-day-card',
  imports: [Icon, RouterLink],
  template: `
    <h2>
      {{ t('day.title') }}
      @if (streak() > 1) {
        <small>{{ t('daily.streak', { days: streak() }) }}</small>
      }
    </h2>
    <ul>
      @for (challenge of round().challenges; track challenge.game.id) {
        @let place = challenge.place();
        <li>
          <span>{{ challenge.game.title() }}</span>
          @if (place?.own; as own) {
            <b
              >{{ formats.ordinal(own.rank) }}
              {{ t('result.of', { count: place?.playerCount ?? 0 }) }}</b
            >
          } @else {
            <b>–</b>
          }
        </li>
      }
    </ul>
    <button type="button" class="button primary main" (click)="share()">
      <br-icon name="share" />{{ t('day.share') }}
    </button>
    <a class="text-link" routerLink="/">{{ t('result.toLobby') }}</a>
  `,
  styles: `
    :host {
      display: grid;
      gap: 0.4rem;
    }
    h2 {
      display: flex;
      flex-wrap: wrap;
      justify-content: space-between;
      align-items: baseline;
      font-size: 1rem;
    }
    small {
      color: var(--accent);
    }
    ul {
      margin: 0;
      padding: 0.3rem 0.75rem;
      border-radius: var(--radius);
      background: var(--sunken);
    }
    li {
      display: flex;
      justify-content: space-between;
      gap: 0.5rem;
      padding-block: 0.2rem;
      text-align: start;
    }
    b {
      flex: none;
    }
    .main {
      min-height: 3.25rem;
      font-size: 1.125rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DayCard {
  readonly round = input.required<Round>();

  private readonly dialogs = inject(ScoreDialogs);

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly streak = injectStreak();

  protected share(): void {
    const { today, challenges } = this.round();
    void this.dialogs.shareDay(
      today() ?? '',
      challenges.map(({ game }) => game.id),
      '',
    );
  }
}
