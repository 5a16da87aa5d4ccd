import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectLazyComponent } from '@breakroom/ui';
import { injectTexts } from '../i18n';
import { AdminApi } from './admin-api';

/** Asks for the token. The tools are a chunk of their own, because every player loads this library. */
@Component({
  selector: 'br-admin-page',
  imports: [NgComponentOutlet],
  providers: [AdminApi],
  templateUrl: './admin-page.html',
  styleUrls: ['../page.css', './admin.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AdminPage {
  protected readonly t = injectTexts();
  protected readonly admin = inject(AdminApi);
  protected readonly tools = injectLazyComponent(
    async () => (await import('./admin-tools')).AdminTools,
  );

  constructor() {
    // Another site could lay its own page over the frame, and have the administrator click through it.
    if (!isFramedByAnotherOrigin()) void this.admin.unlockBySignIn();
  }

  protected async unlock(event: Event, token: string, sheet: HTMLElement): Promise<void> {
    event.preventDefault();
    await this.admin.unlock(token);
    // The form that held the focus is about to go.
    if (this.admin.isUnlocked()) sheet.focus();
  }
}

function isFramedByAnotherOrigin(): boolean {
  try {
    return window.top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}
