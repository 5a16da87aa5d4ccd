import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { injectFormats } from '@breakroom/ui';
import { Movement } from '@breakroom/web/cups';
import { Emblem } from '@breakroom/web/players/names';
import { widthOf } from './text-width';

export interface RankedName {
  readonly rank: number;
  readonly previousRank?: number;
  readonly name: string;
  readonly playerId?: string;
  readonly team?: string;
  readonly score?: number;
  readonly points?: number;
}

@Component({
  selector: 'br-ranking-list',
  imports: [Emblem, Movement],
  template: `
    <h2>{{ heading() }}</h2>
    <ol translate="no">
      @for (row of rows(); track $index) {
        <li>
          <span class="medal" [attr.data-rank]="row.rank">{{ row.rank }}</span>
          <span class="who">
            @if (row.playerId) {
              <br-emblem [playerId]="row.playerId" />
            }
            <span [class.with-team]="row.team">
              <bdi [style.--width]="widthOf(row.name)">{{ row.name }}</bdi>
              @if (row.team) {
                <small class="muted truncated" dir="auto">{{ row.team }}</small>
              }
            </span>
            <br-movement [player]="row" />
          </span>
          <b>{{ formats.number(row.score ?? row.points ?? 0) }}</b>
        </li>
      } @empty {
        <li class="empty muted">{{ emptyText() }}</li>
      }
    </ol>
  `,
  styleUrl: './ranking-list.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RankingList {
  readonly heading = input.required<string>();
  readonly rows = input.required<readonly RankedName[]>();
  readonly emptyText = input('');

  protected readonly widthOf = widthOf;
  protected readonly formats = injectFormats();
}
