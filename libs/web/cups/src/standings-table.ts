import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { injectFormats } from '@breakroom/ui';
import { PlayerName } from '@breakroom/web/players/names';
import type { Standing } from './cup-lists';
import { injectTexts } from './i18n';
import { Movement } from './movement';

/** Ranks, names and points. The player's own row is marked, and added below if it is further down. */
@Component({
  selector: 'br-standings',
  imports: [Movement, PlayerName],
  templateUrl: './standings-table.html',
  styleUrls: ['../../boards/src/score-table.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingsTable {
  readonly caption = input.required<string>();
  readonly players = input.required<readonly Standing[]>();
  readonly own = input<Standing>();

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly rows = computed(() => {
    const [players, own] = [this.players(), this.own()];
    const at = players.findIndex(({ playerId }) => own !== undefined && playerId === own.playerId);
    const rows = players.map((row, index) => ({ ...row, isOwn: index === at, isBelowTop: false }));
    return own && at < 0 ? [...rows, { ...own, isOwn: true, isBelowTop: true }] : rows;
  });
}
