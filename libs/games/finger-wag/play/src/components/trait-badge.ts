import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { CHARM_IDS, type TraitId } from '@breakroom/finger-wag/rules';
import { ART } from '../art';
import { describeTrait } from '../describe-trait';
import { injectTexts } from '../i18n';

/** A charm's medallion or a rival's trait. Pointing at it, or a tap, shows what it does. */
@Component({
  selector: 'br-trait-badge',
  template: `
    @if (charm(); as id) {
      <img alt="" [src]="art.charm(id)" />
    } @else {
      <b>{{ name() }}</b>
    }
    <span>{{ label() }}</span>
  `,
  styleUrl: './trait-badge.css',
  host: {
    role: 'img',
    tabindex: '0',
    '[attr.aria-label]': 'label()',
    '[class.acting]': 'isActing()',
    '[class.spent]': 'isSpent() && !isActing()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TraitBadge {
  readonly trait = input.required<TraitId>();
  readonly isActing = input(false);
  readonly isSpent = input(false);

  private readonly t = injectTexts();

  protected readonly art = ART;
  protected readonly charm = computed(() => CHARM_IDS.find((id) => id === this.trait()));
  protected readonly name = computed(() => this.t(`trait.${this.trait()}`));
  protected readonly label = computed(
    () => `${this.name()}: ${describeTrait(this.trait(), this.t)}`,
  );
}
