import { Injectable, inject } from '@angular/core';
import { Notices } from '@breakroom/ui';
import { injectTexts } from './i18n';
import type { Delivery } from './scores-api';

const CONFLICT = 409;
const UNPROCESSABLE = 422;

/** Puts what became of a post into the player's words. */
@Injectable({ providedIn: 'root' })
export class DeliveryNotices {
  private readonly t = injectTexts();
  private readonly notices = inject(Notices);

  announce(delivery: Delivery): void {
    const notice = (): string => this.describe(delivery);
    if (delivery.kind === 'refused') this.notices.warn(notice);
    else this.notices.mention(notice);
  }

  describe(delivery: Delivery): string {
    switch (delivery.kind) {
      case 'posted':
        return this.t('delivery.posted', {
          score: delivery.entry.score,
          rank: delivery.entry.rank,
        });
      case 'waiting':
        return this.t('delivery.waiting');
      case 'refused':
        if (delivery.status === CONFLICT) return this.t('delivery.taken');
        if (delivery.status === UNPROCESSABLE) return this.t('delivery.unverified');
        return this.t('delivery.refused', { detail: delivery.detail });
    }
  }
}
