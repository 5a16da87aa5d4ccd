import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { Icon } from '@breakroom/ui';
import { injectTexts } from './i18n';
import type { PostStatus } from './outbox';

const ICONS = {
  empty: 'post',
  unposted: 'post',
  waiting: 'clock',
  posted: 'check',
  outdone: 'post',
  practice: 'hint',
} as const;

/** Offers to post the score, or says why there is nothing to post. */
@Component({
  // The host is a real button, so that its parent can style and focus it.
  selector: 'button[brPostButton]',
  imports: [Icon],
  template: `<br-icon [name]="icon()" />{{ label() }}`,
  host: {
    class: 'button',
    type: 'button',
    translate: 'no',
    '[attr.aria-disabled]': '!canPost()',
    '(click)': 'offer()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PostButton {
  readonly status = input.required<PostStatus>();
  readonly post = output();

  private readonly t = injectTexts();

  /** Posting an outdone try changes nothing, but tells whose try stands, and offers to switch player. */
  protected readonly canPost = computed(() => ['unposted', 'outdone'].includes(this.status()));
  protected readonly icon = computed(() => ICONS[this.status()]);
  protected readonly label = computed(() => this.t(`button.${this.status()}`));

  protected offer(): void {
    if (this.canPost()) this.post.emit();
  }
}
