import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Item, PerkId } from '@breakroom/brick-breaker/rules';
import { ICONS } from './icons';

/** An item's or a perk's picture, as the field shows it. The words beside it carry its name. */
@Component({
  selector: 'br-badge',
  template: `<svg viewBox="-6 -6 36 36">
    <rect
      x="-6"
      y="-6"
      width="36"
      height="36"
      [attr.rx]="icon().corner"
      [attr.fill]="icon().colour"
    />
    <path fill="#0b1020" [attr.d]="icon().path" />
  </svg>`,
  styles: `
    svg {
      display: block;
      width: var(--badge-size, 1.75rem);
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Badge {
  readonly of = input.required<Item | PerkId>();
  protected readonly icon = computed(() => ICONS[this.of()]);
}
