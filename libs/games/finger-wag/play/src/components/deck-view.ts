import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MOVES, type Card } from '@breakroom/finger-wag/rules';
import { MoveLabel } from './move-label';

/** A deck, laid out as small cards. */
@Component({
  selector: 'br-deck',
  imports: [MoveLabel],
  template: `
    @for (card of cards(); track card.move) {
      <div role="listitem" [attr.data-type]="moves[card.move].type">
        <br-move-label [card]="card" />
      </div>
    }
  `,
  styleUrls: ['./move-tint.css', './deck-view.css'],
  host: { role: 'list', translate: 'no' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DeckView {
  readonly cards = input.required<readonly Card[]>();

  protected readonly moves = MOVES;
}
