import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MOVES, MOVE_IDS, oddsIn } from '@breakroom/finger-wag/rules';
import { MoveLabel } from '../components/move-label';
import { injectTexts } from '../i18n';
import { ProgressStore } from '../progress/progress.store';
import { SpringDialog } from './spring-dialog';

const percent = (odds: number): string => (odds > 0 ? `${(odds * 100).toFixed(1)}%` : '–');

@Component({
  selector: 'br-odds-dialog',
  imports: [MoveLabel, SpringDialog],
  template: `
    <br-spring-dialog [heading]="t('menu.odds')">
      <div role="region" tabindex="0" [attr.aria-label]="t('menu.odds')">
        <table>
          <thead>
            <tr>
              <th scope="col">{{ t('odds.move') }}</th>
              <th scope="col">{{ t('odds.weight') }}</th>
              <th scope="col">{{ t('odds.shop') }}</th>
              <th scope="col">{{ t('odds.deck') }}</th>
            </tr>
          </thead>
          <tbody>
            @for (row of rows(); track row.move) {
              <tr>
                <th scope="row">
                  <br-move-label [card]="{ move: row.move, level: 0 }">{{
                    row.type
                  }}</br-move-label>
                </th>
                <td>{{ row.weight }}</td>
                <td>{{ row.inShop }}</td>
                <td>{{ row.inDeck }}</td>
              </tr>
            }
          </tbody>
        </table>
      </div>
      <p class="note">{{ t('odds.note') }}</p>
    </br-spring-dialog>
  `,
  styleUrls: ['./dialogs.css', './odds-dialog.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OddsDialog {
  private readonly store = inject(ProgressStore);

  protected readonly t = injectTexts();
  protected readonly rows = computed(() =>
    MOVE_IDS.map((move) => ({
      move,
      type: this.t(`type.${MOVES[move].type}`),
      weight: MOVES[move].weight,
      inShop: percent(oddsIn(MOVE_IDS, move)),
      inDeck: percent(oddsIn(this.store.progress().deck, move)),
    })),
  );
}
