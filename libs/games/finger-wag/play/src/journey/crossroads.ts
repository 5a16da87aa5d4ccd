import {
  ChangeDetectionStrategy,
  Component,
  afterRenderEffect,
  computed,
  input,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import {
  scoreOf,
  type CardPick,
  type JourneyState,
  type ScarfId,
} from '@breakroom/finger-wag/rules';
import { DeckView } from '../components/deck-view';
import { TraitBadge } from '../components/trait-badge';
import { injectTexts } from '../i18n';
import { withParticles } from '../i18n/particles';
import { Finale } from './finale';
import { injectJourneyTexts } from './i18n';
import { JourneyMap } from './journey-map';
import { RewardChoice } from './reward-choice';
import { RivalChoice } from './rival-choice';

/** A journey between battles: the map, then a choice or the final score. It is live or a replay. */
@Component({
  selector: 'br-crossroads',
  imports: [DeckView, Finale, JourneyMap, RewardChoice, RivalChoice, TraitBadge],
  templateUrl: './crossroads.html',
  styleUrl: './crossroads.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Crossroads {
  readonly state = input.required<JourneyState>();
  readonly scarf = input<ScarfId>();
  /** In a replay, what was picked. */
  readonly marked = input<CardPick>();
  readonly takesFocus = input(false);
  readonly picked = output<CardPick>();

  private readonly common = injectTexts();
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');

  protected readonly t = injectJourneyTexts();
  protected readonly words = computed(() => {
    const { phase, results, route } = this.state();
    const { t } = this;
    const score = scoreOf(results);
    if (phase.kind === 'over') {
      const wins = results.filter(({ isWon }) => isWon).length;
      return { title: t('over.title', { score }), line: t('over.line', { wins }) };
    }
    const [calm = '', bold = ''] = (route[results.length]?.challengers ?? []).map(({ rival }) =>
      this.common(`name.${rival}`),
    );
    if (phase.kind === 'reward')
      return { title: t('reward.title'), line: withParticles(t('reward.line', { calm, bold })) };
    return {
      title: t('rival.title', { battle: results.length + 1 }),
      line: results.length > 0 ? t('rival.line', { score }) : t('rival.first'),
    };
  });

  constructor() {
    // The button that led here has gone, and taken the focus with it.
    afterRenderEffect(() => {
      this.state();
      if (this.takesFocus()) this.heading().nativeElement.focus({ preventScroll: true });
    });
  }
}
