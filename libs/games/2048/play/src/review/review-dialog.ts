import { DialogRef } from '@angular/cdk/dialog';
import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  computed,
  inject,
} from '@angular/core';
import { DialogFrame } from '@breakroom/ui/dialog';
import { injectTexts } from './i18n';
import { injectReview } from './review';
import { ReviewOverview } from './review-overview';
import { ReviewReplay } from './review-replay';

/** Closes with the position to play on from, if the player chose one. */
@Component({
  selector: 'br-review-dialog',
  imports: [DialogFrame, ReviewOverview, ReviewReplay],
  templateUrl: './review-dialog.html',
  styleUrl: './review-dialog.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReviewDialog {
  protected readonly t = injectTexts();
  protected readonly dialog = inject<DialogRef<number>>(DialogRef);
  protected readonly review = injectReview();
  protected readonly progress = computed(() => ({
    done: this.review.judgements().length,
    total: this.review.length,
  }));
  protected readonly screen = computed(() => {
    if (this.review.status() === 'judging') return 'progress';
    return this.review.replayAt() === undefined ? 'overview' : 'replay';
  });

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // The control that had the focus leaves with its screen.
    afterRenderEffect(() => {
      this.screen();
      host.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    });
  }
}
