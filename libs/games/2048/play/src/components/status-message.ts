import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { focusOnRender } from '@breakroom/browser';
import { Icon } from '@breakroom/ui';
import { PostButton, isPostOffered, type PostStatus } from '@breakroom/web/posting';
import { injectTexts } from '../i18n';
import type { Scene } from '../scene';
import { coloursOf } from './palette';

const CONFETTI_COUNT = 28;
/** Successive multiples of the golden angle never line up. */
const GOLDEN_ANGLE = 137.5;

/** Covers the board on a win, at the end, or both. */
@Component({
  selector: 'br-status-message',
  imports: [Icon, PostButton],
  templateUrl: './status-message.html',
  styleUrl: './status-message.css',
  // The board is dark in both themes.
  host: {
    class: 'dark-surface',
    role: 'group',
    'aria-labelledby': 'status-text',
    '[class.won]': 'isWin()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StatusMessage {
  readonly scene = input.required<Scene>();
  readonly isWin = input.required<boolean>();
  readonly postStatus = input.required<PostStatus>();
  readonly continued = output();
  readonly post = output();
  readonly restart = output();
  readonly isReviewOffered = input(false);
  readonly review = output();

  protected readonly t = injectTexts();
  protected readonly isPostOffered = isPostOffered;
  protected readonly highestTile = computed(() => String(Math.max(...this.scene().cells)));
  protected readonly confetti = Array.from({ length: CONFETTI_COUNT }, (_, index) => ({
    '--angle': `${index * GOLDEN_ANGLE}deg`,
    '--reach': `${34 + (index % 5) * 7}cqw`,
    background: coloursOf(2 ** (4 + (index % 9))).face,
  }));

  constructor() {
    focusOnRender('.primary');
  }
}
