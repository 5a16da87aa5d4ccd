import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { CupPlayer } from '@breakroom/contract';
import { injectFormats } from '@breakroom/ui';
import { PlayerName } from '@breakroom/web/players/names';

/** The first three players, as a list. The class `steps` draws them on a podium. */
@Component({
  selector: 'br-podium',
  imports: [PlayerName],
  template: `
    <ol translate="no" [attr.aria-label]="label()">
      @for (place of places().slice(0, 3); track $index) {
        <li>
          <span class="medal" [attr.data-rank]="place.rank">{{ place.rank }}</span>
          <br-player-name [player]="{ name: place.name, playerId: place.playerId }" />
          <b>{{ formats.number(place.points) }}</b>
        </li>
      }
    </ol>
  `,
  styleUrl: './podium.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Podium {
  readonly label = input.required<string>();
  readonly places = input.required<readonly CupPlayer[]>();

  protected readonly formats = injectFormats();
}
