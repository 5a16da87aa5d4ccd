import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import {
  BATTLE_COUNT,
  scoreOf,
  type BattleResult,
  type ScarfId,
} from '@breakroom/finger-wag/rules';
import { ART } from '../art';
import { Creature } from '../components/creature';
import { injectTexts } from '../i18n';
import { injectJourneyTexts } from './i18n';

/** The five stops, with who was met at each so far, and where the player stands. */
@Component({
  selector: 'br-journey-map',
  imports: [Creature],
  templateUrl: './journey-map.html',
  styleUrl: './journey-map.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JourneyMap {
  readonly results = input.required<readonly BattleResult[]>();
  readonly scarf = input<ScarfId>();

  protected readonly t = injectJourneyTexts();
  protected readonly common = injectTexts();
  protected readonly art = ART;
  protected readonly stops = computed(() =>
    Array.from({ length: BATTLE_COUNT }, (_, index) => {
      const result = this.results()[index];
      return result && { ...result, score: scoreOf([result]) };
    }),
  );
}
