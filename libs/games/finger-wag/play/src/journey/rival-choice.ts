import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import {
  DECK_SIZE,
  RIVALS,
  bountyOf,
  type CardPick,
  type Challenger,
  type CharmId,
} from '@breakroom/finger-wag/rules';
import { ART } from '../art';
import { Creature } from '../components/creature';
import { describeTrait } from '../describe-trait';
import { injectTexts } from '../i18n';
import { injectJourneyTexts } from './i18n';

@Component({
  selector: 'br-rival-choice',
  imports: [Creature],
  templateUrl: './rival-choice.html',
  styleUrls: ['../components/move-tint.css', '../components/choice.css', './rival-choice.css'],
  host: { translate: 'no' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RivalChoice {
  readonly challengers = input.required<readonly Challenger[]>();
  readonly charms = input.required<readonly CharmId[]>();
  readonly marked = input<CardPick>();
  readonly picked = output<CardPick>();

  protected readonly t = injectJourneyTexts();
  protected readonly common = injectTexts();
  protected readonly art = ART;
  protected readonly cards = computed(() =>
    this.challengers().map((challenger, index) => {
      const { deck } = RIVALS[challenger.rival];
      return {
        ...challenger,
        pick: index as CardPick,
        bounty: bountyOf(challenger, this.charms()),
        trait: describeTrait(challenger.rival, this.common),
        deck,
        hasRoomForNames: deck.length <= DECK_SIZE,
      };
    }),
  );
}
