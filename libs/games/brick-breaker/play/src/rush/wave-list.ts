import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { RushHud } from './hud';
import { injectRushTexts } from './i18n';

/** How far the game has come. The walls ahead stay a surprise. */
@Component({
  selector: 'br-wave-list',
  templateUrl: './wave-list.html',
  styleUrl: './wave-list.css',
  host: { class: 'surface' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WaveList {
  readonly waves = input.required<RushHud['waves']>();
  readonly wave = input.required<number>();

  protected readonly t = injectRushTexts();
}
