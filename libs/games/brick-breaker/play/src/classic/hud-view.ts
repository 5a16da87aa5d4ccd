import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MAX_LIVES, multiplierOf } from '@breakroom/brick-breaker/rules/core';
import { injectFormats } from '@breakroom/ui';
import { heatOf } from '../canvas/colours';
import type { Hud } from './hud';
import { injectTexts } from '../i18n';

/** The combo at which the multiplier is highest, and so the meter full. */
const FULL_COMBO = 10;

@Component({
  selector: 'br-hud',
  templateUrl: './hud-view.html',
  styleUrl: './hud-view.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HudView {
  readonly hud = input.required<Hud>();
  readonly best = input.required<number>();
  readonly bestLabel = input<'hud.best' | 'hud.final'>('hud.best');

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly lifeSlots = Array.from({ length: MAX_LIVES });
  protected readonly multiplier = computed(() => multiplierOf(this.hud().combo));
  protected readonly comboLook = computed(() => ({
    '--heat': heatOf(this.multiplier()),
    '--fill': Math.min(1, this.hud().combo / FULL_COMBO),
  }));
}
