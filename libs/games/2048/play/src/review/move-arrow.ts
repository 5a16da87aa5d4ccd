import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Direction } from '@breakroom/2048/rules';

/** The move played is a hollow square, and the best one a solid disc. Decoration only. */
@Component({
  selector: 'br-move-arrow',
  template: '<svg viewBox="0 0 24 24"><path d="M12 19V5m-6 6 6-6 6 6" /></svg>',
  styleUrl: './move-arrow.css',
  host: { 'aria-hidden': 'true', '[class]': 'direction()', '[class.best]': 'isBest()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MoveArrow {
  readonly direction = input.required<Direction>();
  readonly isBest = input.required<boolean>();
}
