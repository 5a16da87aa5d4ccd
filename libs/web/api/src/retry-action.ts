import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { statusOfFailure } from './api-client';
import { injectTexts } from './i18n';

export type Trouble = 'signedOut' | 'unavailable';

export function troubleOf(error: unknown): Trouble {
  return statusOfFailure(error) === 401 ? 'signedOut' : 'unavailable';
}

/** What a player can do about a page that did not load. */
@Component({
  selector: 'br-retry-action',
  template: `
    @if (trouble() === 'signedOut') {
      <a class="button" href="./" target="_blank" rel="noopener">{{ t('signIn') }}</a>
    }
    <button type="button" class="button primary" (click)="retry.emit()">{{ t('retry') }}</button>
  `,
  styles: `
    :host {
      display: contents;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RetryAction {
  readonly trouble = input.required<Trouble>();
  readonly retry = output();

  protected readonly t = injectTexts();
}
