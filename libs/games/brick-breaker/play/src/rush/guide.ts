import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { ITEMS, type PerkId } from '@breakroom/brick-breaker/rules';
import { Badge } from './badge';
import { injectRushTexts } from './i18n';

/** What the player's perks and each item do. */
@Component({
  selector: 'br-rush-guide',
  imports: [Badge],
  templateUrl: './guide.html',
  styleUrl: './guide.css',
  host: { class: 'surface', role: 'region', tabindex: '0', '[attr.aria-label]': "t('guide')" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Guide {
  readonly perks = input.required<readonly PerkId[]>();

  protected readonly t = injectRushTexts();
  protected readonly sections = computed(() => [
    { name: 'perks' as const, ids: this.perks() },
    { name: 'items' as const, ids: ITEMS },
  ]);
}
