import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Icon } from '@breakroom/ui';
import { injectTexts } from '../i18n';
import { AdminApi } from './admin-api';
import { EntryBrowser } from './entry-browser';

@Component({
  selector: 'br-admin-page',
  imports: [EntryBrowser, Icon],
  providers: [AdminApi],
  templateUrl: './admin-page.html',
  styleUrls: ['../page.css', './admin.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AdminPage {
  protected readonly t = injectTexts();
  protected readonly admin = inject(AdminApi);

  protected async unlock(event: Event, token: string, sheet: HTMLElement): Promise<void> {
    event.preventDefault();
    await this.admin.unlock(token);
    // The form that held the focus is about to go.
    if (this.admin.isUnlocked()) sheet.focus();
  }
}
