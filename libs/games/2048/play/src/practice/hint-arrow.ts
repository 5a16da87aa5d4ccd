import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Direction } from '@breakroom/2048/rules';
import { Icon } from '@breakroom/ui';

const TURNS: Readonly<Record<Direction, string>> = {
  up: '0deg',
  right: '90deg',
  down: '180deg',
  left: '270deg',
};

/** Sits on the edge of the board that the tiles should slide to. */
@Component({
  selector: 'br-hint-arrow',
  imports: [Icon],
  template: '<br-icon name="up" />',
  styles: `
    :host {
      position: absolute;
      inset: 0;
      display: grid;
      place-content: start center;
      pointer-events: none;
    }
    br-icon {
      --icon-size: 9cqw;
      margin-top: -1cqw;
      padding: 1.5cqw;
      border: 2px solid var(--surface);
      border-radius: 50%;
      background: var(--focus);
      color: var(--surface);
      animation: rise-in 200ms var(--ease-out);
    }
  `,
  host: { '[style.rotate]': 'turn()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HintArrow {
  readonly direction = input.required<Direction>();
  protected readonly turn = computed(() => TURNS[this.direction()]);
}
