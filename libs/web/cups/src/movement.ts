import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { injectTexts } from './i18n';

/** How many places a player has risen or fallen since yesterday. */
@Component({
  selector: 'br-movement',
  template: `
    @if (rise(); as places) {
      <span aria-hidden="true" [class.up]="places > 0"
        >{{ places > 0 ? '▲' : '▼' }}{{ size() }}</span
      >
      <span class="visually-hidden">{{
        t(places > 0 ? 'cup.up' : 'cup.down', { places: size() })
      }}</span>
    }
  `,
  styles: `
    :host {
      flex: none;
      color: var(--text-muted);
      font-size: 0.8em;
      font-weight: 700;
      white-space: nowrap;
    }
    .up {
      color: var(--if-light, #17692f) var(--if-dark, #7fdb98);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Movement {
  readonly player = input.required<{ rank: number; previousRank?: number }>();

  protected readonly t = injectTexts();
  protected readonly rise = computed(() => {
    const { rank, previousRank = rank } = this.player();
    return previousRank - rank;
  });
  protected readonly size = computed(() => Math.abs(this.rise()));
}
