import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import {
  JOURNEY_REWARD,
  JOURNEY_TURN_LIMIT,
  LEER_BONUS,
  POINTS_PER_SPARE_TURN,
  POISON_DAMAGE,
  TURN_LIMIT,
} from '@breakroom/finger-wag/rules';
import { injectTexts } from '../i18n';
import { SpringDialog } from './spring-dialog';

const TOPICS = ['hand', 'tell', 'shield', 'poison', 'limit', 'journey', 'gauntlet'] as const;
const FIGURES = {
  poison: POISON_DAMAGE,
  bonus: LEER_BONUS,
  limit: TURN_LIMIT,
  journeyLimit: JOURNEY_TURN_LIMIT,
  journeyTurns: JOURNEY_TURN_LIMIT / 2,
  perTurn: POINTS_PER_SPARE_TURN,
  coins: JOURNEY_REWARD,
};

@Component({
  selector: 'br-help-dialog',
  imports: [SpringDialog],
  template: `
    <br-spring-dialog [heading]="t('menu.help')">
      <div class="list" role="region" tabindex="0" [attr.aria-label]="t('menu.help')">
        @for (topic of topics(); track $index) {
          <h3>{{ topic.title }}</h3>
          <p class="note">{{ topic.text }}</p>
        }
      </div>
    </br-spring-dialog>
  `,
  styleUrl: './dialogs.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HelpDialog {
  protected readonly t = injectTexts();
  protected readonly topics = computed(() =>
    TOPICS.map((topic) => ({
      title: this.t(`help.${topic}.title`),
      text: this.t(`help.${topic}`, FIGURES),
    })),
  );
}
