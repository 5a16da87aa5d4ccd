import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { BATTLE_COUNT, scoreOf, type JourneyState } from '@breakroom/finger-wag/rules';
import { Acts } from '../replay/acts';
import { BattleReplay } from '../replay/battle-replay';
import { Crossroads } from './crossroads';
import { injectJourneyTexts } from './i18n';

@Component({
  selector: 'br-journey-replay',
  imports: [BattleReplay, Crossroads],
  template: `
    @if (acts.isOnStage()) {
      <br-battle-replay
        [playback]="acts.playback"
        [script]="acts.current()"
        [caption]="caption()"
      />
    } @else {
      <div role="region" tabindex="0" [attr.aria-label]="t('title')">
        <br-crossroads [state]="acts.current().state" [marked]="acts.player.nextInput()" />
      </div>
    }
  `,
  styleUrl: '../storybook.css',
  styles: `
    div {
      display: grid;
      width: 100cqw;
      height: min(100cqh, 44rem);
      overflow-y: auto;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JourneyReplay {
  protected readonly t = injectJourneyTexts();
  protected readonly acts = new Acts<JourneyState>(({ phase }) => phase.kind === 'battle');
  protected readonly caption = computed(() => {
    const { results } = this.acts.shownState();
    const [battle, score] = [results.length + 1, scoreOf(results)];
    return this.t('caption', { battle, count: BATTLE_COUNT, score });
  });
}
