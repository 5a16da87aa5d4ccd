import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { addDays, type PlayerDetails } from '@breakroom/contract';
import { ARCADE_GAMES } from '@breakroom/runs';
import { injectFormats } from '@breakroom/ui';
import { injectToday } from '@breakroom/web/api/challenges';
import { injectTexts } from './i18n';

const DAYS = 28;

/** A row of bars for each mode, one a day. The higher the rank on that day's board, the taller the bar. */
@Component({
  selector: 'br-rank-chart',
  template: `
    @for (row of rows(); track row.game.id) {
      <div class="mode" translate="no">
        <b>{{ row.game.title() }}</b>
        <span class="muted">{{ row.latest }}</span>
        <ol [attr.aria-label]="row.game.title()">
          @for (bar of row.bars; track bar.column) {
            <li
              [class.first]="bar.isFirst"
              [style.grid-column]="bar.column"
              [style.height.%]="bar.height"
              [title]="bar.text"
            >
              <span class="visually-hidden">{{ bar.text }}</span>
            </li>
          }
        </ol>
      </div>
    }
    <p class="muted">{{ t(rows().length > 0 ? 'ranks.help' : 'ranks.none') }}</p>
  `,
  styleUrl: './rank-chart.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RankChart {
  readonly days = input.required<PlayerDetails['days']>();

  private readonly games = inject(ARCADE_GAMES);
  private readonly formats = injectFormats();
  private readonly today = injectToday();

  protected readonly t = injectTexts();
  protected readonly rows = computed(() => {
    const last = this.today() ?? this.days()[0]?.day;
    const span = Array.from({ length: last ? DAYS : 0 }, (_, index) =>
      addDays(last ?? '', index + 1 - DAYS),
    );
    return this.games.flatMap((game) => {
      const results = this.days().filter(
        (result) => result.game === game.id && span.includes(result.day),
      );
      const bars = results.toReversed().map(({ day, rank, players }) => ({
        column: span.indexOf(day) + 1,
        height: (100 * (players + 1 - rank)) / players,
        isFirst: rank === 1,
        text: this.t('ranks.result', { day: this.formats.day(day), rank, players }),
      }));
      return bars.length > 0 ? { game, bars, latest: bars.at(-1)?.text } : [];
    });
  });
}
