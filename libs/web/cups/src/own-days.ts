import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Cup, CupDay } from '@breakroom/contract';
import { ARCADE_GAMES } from '@breakroom/runs';
import { injectFormats } from '@breakroom/ui';
import { injectTexts } from './i18n';

/** Where the player's points came from, mode by mode. Each mode leads to today's challenge. */
@Component({
  selector: 'br-own-days',
  imports: [RouterLink],
  template: `
    @for (mode of modes(); track mode.id) {
      <div class="mode">
        <a class="button" [routerLink]="['/', mode.id, 'daily']">{{ mode.title() }}</a>
        <ul translate="no" [attr.aria-label]="t('cup.yourDays')">
          @for (day of mode.days; track day.day) {
            <li [class.dropped]="!day.counts">
              {{ formats.day(day.day) }} <b>{{ day.points }}</b>
              @if (!day.counts) {
                <span class="visually-hidden">{{ t('cup.notCounted') }}</span>
              }
            </li>
          }
        </ul>
      </div>
    }
    @if (hasDropped()) {
      <p class="muted">{{ t('cup.droppedLegend', { days: cup().bestDays }) }}</p>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(5rem, 1fr));
      gap: 0.4rem;
    }
    .button {
      width: 100%;
      padding-inline: 0.25rem;
      font-size: 0.8125rem;
    }
    p {
      grid-column: 1 / -1;
      font-size: 0.8125rem;
    }
    ul {
      padding: 0.4rem 0.3rem 0;
      font-size: 0.8125rem;
    }
    li {
      display: flex;
      justify-content: space-between;
      color: var(--text-muted);
    }
    li:not(.dropped) b {
      color: var(--text);
    }
    .dropped b {
      font-weight: 400;
      text-decoration: line-through;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OwnDays {
  readonly cup = input.required<Cup>();
  readonly days = input.required<readonly CupDay[]>();

  private readonly games = inject(ARCADE_GAMES);

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly modes = computed(() =>
    this.games
      .filter(({ id }) => this.cup().games.includes(id))
      .map((mode) => {
        const played = this.days().filter(({ game }) => game === mode.id);
        const counted = played
          .toSorted((a, b) => b.points - a.points)
          .slice(0, this.cup().bestDays);
        return { ...mode, days: played.map((day) => ({ ...day, counts: counted.includes(day) })) };
      }),
  );
  protected readonly hasDropped = computed(() =>
    this.modes().some(({ days }) => days.some(({ counts }) => !counts)),
  );
}
