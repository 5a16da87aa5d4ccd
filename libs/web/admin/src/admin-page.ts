import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { injectSignInAction } from '@breakroom/web/api';
import { filter, fromEvent, startWith } from 'rxjs';
import { AdminApi } from './admin-api';
import { AdminTools } from './admin-tools';
import { injectTroubleText } from './admin-trouble';
import { injectTexts } from './i18n';

/** Asks for the token. Once it is accepted, shows the tools. */
@Component({
  selector: 'br-admin-page',
  imports: [AdminTools],
  providers: [AdminApi],
  templateUrl: './admin-page.html',
  styleUrls: ['../../../ui/src/page.css', './admin.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AdminPage {
  protected readonly t = injectTexts();
  protected readonly admin = inject(AdminApi);
  protected readonly troubleText = injectTroubleText();
  protected readonly signIn = injectSignInAction();

  constructor() {
    // Another site could lay its own page over the frame, and have the administrator click through it.
    if (isFramedByAnotherOrigin()) return;
    // Signing in again happens in another tab.
    fromEvent(window, 'focus')
      .pipe(
        filter(() => this.admin.trouble()?.kind === 'signedOut'),
        startWith(undefined),
        takeUntilDestroyed(),
      )
      .subscribe(() => void this.admin.checkAccess());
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
