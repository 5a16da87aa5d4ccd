import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Entry } from '@breakroom/contract';
import { Icon, dayAt, injectFormats } from '@breakroom/ui';
import { PlayerName } from '@breakroom/web/players/names';
import { readSite } from '@breakroom/web/site';
import type { Row } from './board-reading';
import { injectTexts } from './i18n';

@Component({
  selector: 'br-score-table',
  imports: [Icon, PlayerName, RouterLink],
  templateUrl: './score-table.html',
  styleUrl: './score-table.css',
  host: { '[class.removable]': 'isRemovable()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreTable {
  readonly rows = input.required<readonly Row[]>();
  /** Adds Remove, and opens replays in a new tab so that the admin page keeps its token. */
  readonly isRemovable = input(false);
  readonly remove = output<Entry>();

  protected readonly t = injectTexts();
  protected readonly timeZone = readSite().timeZone;
  /** Its boards' runs are secret, so they cannot be raced. */
  protected readonly today = dayAt(Date.now(), this.timeZone);
  protected readonly formats = injectFormats();
  protected readonly hasUnverified = computed(() => this.rows().some((row) => !row.verified));
}
