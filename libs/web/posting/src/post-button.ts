import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { Icon } from '@breakroom/ui';
import { injectTexts } from './i18n';
import type { PostStatus } from './outbox';

const ICONS = {
  empty: 'post',
  unposted: 'post',
  waiting: 'clock',
  posted: 'check',
  result: 'trophy',
  practice: 'hint',
} as const;

/** Whether the button has something to do, and so is the main one at a game's end. */
export function isPostOffered(status: PostStatus): boolean {
  return status === 'unposted' || status === 'result';
}

/** Offers to post the score, or says why there is nothing to post. A daily try or a race under way has no such button. */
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
    '[style.display]': "status() === 'hosted' ? 'none' : null",
    '(click)': 'offer()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PostButton {
  readonly status = input.required<PostStatus>();
  readonly post = output();

  private readonly t = injectTexts();

  protected readonly canPost = computed(() => isPostOffered(this.status()));
  private readonly shown = computed(() => {
    const status = this.status();
    return status === 'hosted' ? 'empty' : status;
  });
  protected readonly icon = computed(() => ICONS[this.shown()]);
  protected readonly label = computed(() => this.t(`button.${this.shown()}`));

  protected offer(): void {
    if (this.canPost()) this.post.emit();
  }
}
