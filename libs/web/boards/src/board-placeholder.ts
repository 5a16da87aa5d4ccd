import { ChangeDetectionStrategy, Component, ElementRef, inject, input } from '@angular/core';
import { Icon } from '@breakroom/ui';
import { injectSignInAction } from '@breakroom/web/api';
import type { BoardReading } from './board-reading';
import { injectTexts } from './i18n';

/** Says why a board has no rows or old ones, and offers what may help. */
@Component({
  selector: 'br-board-placeholder',
  imports: [Icon],
  templateUrl: './board-placeholder.html',
  styleUrl: './board-placeholder.css',
  host: {
    role: 'status',
    class: 'placeholder muted',
    '[class.beside-rows]': "reading().view().status === 'ready'",
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BoardPlaceholder {
  readonly reading = input.required<BoardReading>();
  /** Replaces the invitation to post, on a board that takes no more scores or is filtered. */
  readonly emptyText = input<string>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected readonly t = injectTexts();
  protected readonly signIn = injectSignInAction();

  protected retry(): void {
    // The button is about to go, and would take the focus with it.
    this.host.closest<HTMLElement>('[tabindex]')?.focus();
    this.reading().reload();
  }
}
