import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { MOVES, type CardPick, type Reward } from '@breakroom/finger-wag/rules';
import { ART } from '../art';
import { describeMove } from '../describe-move';
import { describeTrait } from '../describe-trait';
import { injectTexts } from '../i18n';
import { injectJourneyTexts } from './i18n';

type Face = Readonly<Record<'icon' | 'type' | 'kind' | 'name' | 'about' | 'note', string>>;

@Component({
  selector: 'br-reward-choice',
  template: `
    @for (card of cards(); track card.pick) {
      <button
        type="button"
        [attr.data-type]="card.type"
        [disabled]="marked() !== undefined"
        [class.passed-over]="marked() !== undefined && marked() !== card.pick"
        [attr.aria-keyshortcuts]="$index + 1"
        (click)="picked.emit(card.pick)"
      >
        <kbd aria-hidden="true">{{ $index + 1 }}</kbd>
        <img alt="" [src]="card.icon" />
        <span>
          <small>{{ card.kind }}</small>
          <strong>{{ card.name }}</strong>
          <b>{{ card.about }}</b>
          {{ card.note }}
        </span>
      </button>
    }
  `,
  styleUrls: ['../components/move-tint.css', '../components/choice.css', './reward-choice.css'],
  host: { translate: 'no' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RewardChoice {
  readonly rewards = input.required<readonly Reward[]>();
  readonly marked = input<CardPick>();
  readonly picked = output<CardPick>();

  private readonly t = injectJourneyTexts();
  private readonly common = injectTexts();

  protected readonly cards = computed(() =>
    this.rewards().map((reward, index) => ({ ...this.faceOf(reward), pick: index as CardPick })),
  );

  private faceOf(reward: Reward): Face {
    const { t, common } = this;
    const kind = t(`reward.${reward.kind}`);
    if (reward.kind === 'charm') {
      const { charm } = reward;
      const [name, about] = [common(`trait.${charm}`), describeTrait(charm, common)];
      return { icon: ART.charm(charm), type: 'poison', kind, name, about, note: t('reward.lasts') };
    }
    const { before, after } = reward;
    const level = after.level > 0 ? ` ${common('level', { level: after.level })}` : '';
    const old = { move: common(`move.${before.move}`), about: describeMove(before, common) };
    return {
      icon: ART.move(after.move),
      type: MOVES[after.move].type,
      kind,
      name: common(`move.${after.move}`) + level,
      about: describeMove(after, common),
      note: t(`reward.${reward.kind}.note`, old),
    };
  }
}
