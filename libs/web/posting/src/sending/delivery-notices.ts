import { Injectable, inject } from '@angular/core';
import { Saves } from '@breakroom/browser';
import { BOARD_CLOSED, TRY_USED } from '@breakroom/contract';
import { Notices, type Notice } from '@breakroom/ui';
import { injectSignInAction } from '@breakroom/web/api';
import type { Delivery } from './delivery';
import { injectTexts } from './i18n';

const CONFLICT = 409;
const UNPROCESSABLE = 422;

/** Describes a post's outcome to the player, and shows it as a notice. */
@Injectable({ providedIn: 'root' })
export class DeliveryNotices {
  private readonly t = injectTexts();
  private readonly notices = inject(Notices);
  private readonly saves = inject(Saves);
  private signInRequest: Notice | undefined;

  readonly signIn = injectSignInAction();

  announce(delivery: Delivery): void {
    const notice = (): string => this.describe(delivery);
    if (delivery.kind === 'refused') this.notices.warn(notice);
    else this.notices.mention(notice);
  }

  /** Asks once, however many retries find the player signed out. */
  askToSignIn(): void {
    this.signInRequest ??= this.notices.warn(
      () => this.describe({ kind: 'waiting', retryAfterMs: 0, isSignedOut: true }),
      this.signIn,
    );
  }

  stopAskingToSignIn(): void {
    if (this.signInRequest) this.notices.dismiss(this.signInRequest);
    this.signInRequest = undefined;
  }

  describe(delivery: Delivery): string {
    switch (delivery.kind) {
      case 'posted':
        return this.describePosted(delivery);
      case 'waiting': {
        if (delivery.needsName) return this.t('delivery.needsName');
        const where = this.saves.isReliable ? '' : '.unsaved';
        return this.t(`delivery.${delivery.isSignedOut ? 'signedOut' : 'waiting'}${where}`);
      }
      case 'refused':
        if (delivery.type === BOARD_CLOSED) return this.t('delivery.late');
        if (delivery.type === TRY_USED) return this.t('delivery.tryUsed');
        // Each player has their own entry on a daily board, so a conflict means that it was removed.
        if (delivery.status === CONFLICT && delivery.isForDailyBoard)
          return this.t('delivery.barred');
        if (delivery.status === CONFLICT) return this.t('delivery.taken');
        if (delivery.status === UNPROCESSABLE) return this.t('delivery.unverified');
        return this.t('delivery.refused', { detail: delivery.detail });
    }
  }

  private describePosted(delivery: Delivery & { kind: 'posted' }): string {
    const { entry, standing } = delivery;
    const figures = { score: entry.score, best: standing?.score ?? 0, rank: standing?.rank ?? 0 };
    const isBest = standing?.id === entry.id;
    const key = !standing || entry.score === 0 ? 'unranked' : isBest ? 'posted' : 'belowBest';
    return this.t(`delivery.${key}`, figures);
  }
}
