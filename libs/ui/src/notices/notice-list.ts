import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectTexts } from '../i18n';
import { Icon } from '../icon';
import { Notices } from './notices';

@Component({
  selector: 'br-notice-list',
  imports: [Icon],
  template: `
    @for (notice of notices.shown(); track notice) {
      <div class="notice surface" [class.passing]="notice.isPassing">
        <p>{{ notice.text() }}</p>
        @if (notice.action; as action) {
          <button type="button" class="button primary" (click)="action.run()">
            {{ action.text() }}
          </button>
        }
        <button
          type="button"
          class="icon-button"
          [attr.aria-label]="t('dismiss')"
          (click)="notices.dismiss(notice)"
        >
          <br-icon name="close" />
        </button>
      </div>
    }
  `,
  styleUrl: './notice-list.css',
  host: { role: 'status', 'aria-atomic': 'false' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NoticeList {
  protected readonly t = injectTexts();
  protected readonly notices = inject(Notices);
}
