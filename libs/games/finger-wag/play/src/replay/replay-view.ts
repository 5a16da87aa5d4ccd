import { ChangeDetectionStrategy, Component } from '@angular/core';
import type { GauntletState } from '@breakroom/finger-wag/rules';
import { injectTexts } from '../i18n';
import { Acts } from './acts';
import { BattleReplay } from './battle-replay';

@Component({
  selector: 'br-finger-wag-replay',
  imports: [BattleReplay],
  template: `
    @let shown = acts.shownState();
    <br-battle-replay
      [playback]="acts.playback"
      [script]="acts.current()"
      [caption]="t('battle.round', { round: shown.wins + 1, score: shown.score })"
    />
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayView {
  protected readonly t = injectTexts();
  protected readonly acts = new Acts<GauntletState>(() => true);
}
