import { LocationStrategy } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { injectFormats } from '@breakroom/ui';
import { Emblem } from '@breakroom/web/players/names';

export interface CompactRow {
  readonly rank: number;
  readonly name: string;
  readonly playerId: string;
  readonly score: number;
  readonly isOwn: boolean;
}

/** A board or a cup as a portal's widget. Five rows fit in 300×220. Its content shows while it has none. */
@Component({
  selector: 'br-compact-list',
  imports: [Emblem],
  template: `
    <h1>
      <a target="_blank" [href]="fullPage()">
        <bdi class="truncated">{{ heading() }}</bdi> <small class="muted">{{ detail() }}</small>
      </a>
    </h1>
    @if (rows().length > 0) {
      <ol translate="no">
        @for (row of rows(); track $index) {
          <li [class.own]="row.isOwn" [attr.aria-current]="row.isOwn || null">
            <span class="rank" [attr.data-rank]="row.rank">{{ formats.number(row.rank) }}</span>
            <br-emblem [playerId]="row.playerId" />
            <bdi class="name truncated" [title]="row.name">{{ row.name }}</bdi>
            <b>{{ formats.number(row.score) }}</b>
          </li>
        }
      </ol>
    } @else {
      <ng-content />
    }
  `,
  styleUrl: './compact-list.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CompactList {
  readonly heading = input.required<string>();
  readonly detail = input('');
  readonly path = input.required<string>();
  readonly rows = input.required<readonly CompactRow[]>();

  private readonly base = inject(LocationStrategy).getBaseHref();

  protected readonly formats = injectFormats();
  protected readonly fullPage = computed(() => this.base + this.path());
}
