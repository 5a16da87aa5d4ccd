import { DOCUMENT, Injectable, inject } from '@angular/core';
import { Notices, type Notice } from '@breakroom/ui';
import { injectTexts } from './i18n';
import type { Delivery } from './scores-api';

const CONFLICT = 409;
const UNPROCESSABLE = 422;

/** Puts what became of a post into the player's words. */
@Injectable({ providedIn: 'root' })
export class DeliveryNotices {
  private readonly t = injectTexts();
  private readonly notices = inject(Notices);
  private readonly document = inject(DOCUMENT);
  private signInRequest: Notice | undefined;

  /** In a new tab, so that the game stays, and because sign-on pages refuse to be framed. */
  readonly signIn = {
    text: (): string => this.t('signIn'),
    run: (): void => {
      window.open(this.document.baseURI, '_blank', 'noopener');
    },
  };

  announce(delivery: Delivery): void {
    const notice = (): string => this.describe(delivery);
    if (delivery.kind === 'refused') this.notices.warn(notice);
    else this.notices.mention(notice);
  }

  /** Asks once, however many retries find the player signed out. */
  askToSignIn(): void {
    this.signInRequest ??= this.notices.warn(() => this.t('delivery.signedOut'), this.signIn);
  }

  stopAskingToSignIn(): void {
    if (this.signInRequest) this.notices.dismiss(this.signInRequest);
    this.signInRequest = undefined;
  }

  describe(delivery: Delivery): string {
    switch (delivery.kind) {
      case 'posted':
        return this.t(delivery.isLate ? 'delivery.late' : 'delivery.posted', {
          score: delivery.entry.score,
          rank: delivery.entry.rank,
        });
      case 'waiting':
        return this.t(delivery.isSignedOut ? 'delivery.signedOut' : 'delivery.waiting');
      case 'refused':
        if (delivery.status === CONFLICT)
          return this.t(delivery.isLate ? 'delivery.tooLate' : 'delivery.taken');
        if (delivery.status === UNPROCESSABLE) return this.t('delivery.unverified');
        return this.t('delivery.refused', { detail: delivery.detail });
    }
  }
}
