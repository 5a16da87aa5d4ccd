import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { LEER_BONUS, poisonDamageOf, type Fighter } from '@breakroom/finger-wag/rules';
import { ART, type Character } from '../art';
import { injectTexts } from '../i18n';

/** A fighter's name and HP, and each thing that affects it, in words. */
@Component({
  selector: 'br-fighter-plate',
  template: `
    <div class="plate">
      <strong>{{ name() }}</strong>
      <span class="hp">{{ fighter().hp }}/{{ fighter().maxHp }}</span>
      <div
        class="bar"
        role="meter"
        aria-valuemin="0"
        [attr.aria-label]="t('status.hp', { name: name() })"
        [attr.aria-valuemax]="fighter().maxHp"
        [attr.aria-valuenow]="fighter().hp"
        [style.--share]="share()"
      >
        <i class="lost"></i
        ><i class="left" [class.low]="share() <= 0.5" [class.critical]="share() <= 0.25"></i>
      </div>
    </div>
    @for (status of statuses(); track status.icon) {
      <p><img [src]="status.icon" [alt]="status.name" />{{ status.text }}</p>
    }
  `,
  styleUrl: './fighter-plate.css',
  host: { '[class.cpu]': "character() !== 'player'" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FighterPlate {
  readonly character = input.required<Character>();
  readonly fighter = input.required<Readonly<Fighter>>();
  readonly hasTell = input(false);

  protected readonly t = injectTexts();
  protected readonly name = computed(() => this.t(`name.${this.character()}`));
  protected readonly share = computed(() => this.fighter().hp / this.fighter().maxHp);
  protected readonly statuses = computed(() => {
    const { t } = this;
    const { hp, isShielded, isPoisoned, isRecharging, leerStacks } = this.fighter();
    return [
      { isOn: this.hasTell(), icon: ART.tell, name: '', text: t('status.tell') },
      { isOn: isShielded, icon: ART.move('protect'), name: '', text: t('status.shield') },
      {
        isOn: isRecharging && hp > 0,
        icon: ART.move('hyper-beam'),
        name: '',
        text: t('status.recharge'),
      },
      {
        isOn: isPoisoned,
        icon: ART.skull,
        name: t('status.poisonName'),
        text: t('status.poison', { amount: poisonDamageOf(this.fighter()) }),
      },
      {
        isOn: leerStacks > 0,
        icon: ART.move('leer'),
        name: t('move.leer'),
        text: t('status.leer', { amount: LEER_BONUS * leerStacks }),
      },
    ].filter(({ isOn }) => isOn);
  });
}
