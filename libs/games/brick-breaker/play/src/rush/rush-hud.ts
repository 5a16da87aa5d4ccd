import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { injectFormats } from '@breakroom/ui';
import { heatOf } from '../canvas/colours';
import { injectTexts } from '../i18n';
import type { RushHud } from './hud';
import { injectRushTexts } from './i18n';

@Component({
  selector: 'br-rush-hud',
  template: `
    <dl>
      <div class="score">
        <dt>{{ common('hud.score') }}</dt>
        <dd translate="no">{{ formats.number(hud().score) }}</dd>
      </div>
      <div class="combo">
        <dt>{{ common('hud.combo') }}</dt>
        <dd translate="no" [style.color]="heat()">
          ×{{ hud().multiplier }}<i [style.scale]="hud().heat + ' 1'"></i>
        </dd>
      </div>
      <div class="wave">
        <dt>{{ t('hud.wave') }}</dt>
        <dd translate="no">{{ hud().wave }}/{{ hud().waves.length }}</dd>
      </div>
      <div class="time" [class.hurry]="hud().isHurried">
        <dt>{{ t('hud.time') }}</dt>
        <dd translate="no">{{ hud().seconds }}</dd>
      </div>
      <div class="lives">
        <dt>{{ common('hud.lives') }}</dt>
        <dd translate="no">{{ hud().lives }}<span aria-hidden="true">♥</span></dd>
      </div>
    </dl>
  `,
  styleUrl: './rush-hud.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RushHudView {
  readonly hud = input.required<RushHud>();

  protected readonly t = injectRushTexts();
  protected readonly common = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly heat = computed(() => heatOf(this.hud().multiplier));
}
