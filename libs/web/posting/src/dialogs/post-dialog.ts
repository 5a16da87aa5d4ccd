import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  afterRenderEffect,
  computed,
  inject,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import type { Entry } from '@breakroom/contract';
import type { PlayedRun } from '@breakroom/runs';
import { Icon, injectFormats, isolated } from '@breakroom/ui';
import { DialogFrame } from '@breakroom/ui/dialog';
import { Leaderboard } from '@breakroom/web/boards';
import { Identity } from '@breakroom/web/players';
import { NameForm, NameQuestion } from '@breakroom/web/players/forms';
import type { Delivery } from '../sending/delivery';
import { DeliveryNotices } from '../sending';
import { Outbox } from '../outbox';
import { AutoPostChoice } from './auto-post-choice';
import { injectTexts } from './i18n';

export interface SharedEntry {
  readonly entry: Entry;
  /** What its link opens. */
  readonly page: 'replay' | 'race';
}

/** Asks for a name if there is none, and shows the outcome. Closes with the new entry if the player wants to share it. */
@Component({
  selector: 'br-post-dialog',
  imports: [AutoPostChoice, DialogFrame, Icon, Leaderboard, NameForm, NameQuestion, RouterLink],
  templateUrl: './post-dialog.html',
  styleUrl: './post-dialog.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PostDialog {
  private readonly outbox = inject(Outbox);
  private readonly lifetime = inject(DestroyRef);
  private readonly outcome = viewChild<ElementRef<HTMLElement>>('outcome');
  private readonly board = viewChild(Leaderboard);

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly dialog = inject<DialogRef<SharedEntry>>(DialogRef);
  protected readonly identity = inject(Identity);
  protected readonly notices = inject(DeliveryNotices);
  protected readonly run = inject<PlayedRun>(DIALOG_DATA);
  protected readonly isolated = isolated;
  protected readonly rememberedName = this.identity.name() ?? '';
  /** A known player has nothing to confirm. */
  protected readonly isKnown = this.rememberedName !== '' && !this.identity.isGone();
  protected readonly isSending = signal(false);
  protected readonly delivery = signal<Delivery | undefined>(undefined);
  /** Its rank follows the table's, which goes on being read. */
  protected readonly outcomeText = computed(() => {
    const [delivery, own] = [this.delivery(), this.board()?.own()];
    return (
      delivery &&
      this.notices.describe(
        delivery.kind === 'posted' && own && own.score >= delivery.entry.score
          ? { ...delivery, standing: own }
          : delivery,
      )
    );
  });

  constructor() {
    // The form that held the focus is gone, and this reads the outcome aloud.
    afterRenderEffect(() => this.outcome()?.nativeElement.focus());
    this.outbox
      .deliveriesOf(this.run)
      .pipe(takeUntilDestroyed())
      .subscribe((delivery) => {
        if (this.delivery()?.kind === 'waiting') this.delivery.set(delivery);
      });
    if (this.isKnown) void this.post(this.rememberedName);
  }

  protected async post(name: string): Promise<void> {
    if (this.isSending()) return;
    this.isSending.set(true);
    if (!this.isKnown) this.identity.chooseName(name);

    const delivery = await this.outbox.post(this.run, name);
    if (this.lifetime.destroyed) this.notices.announce(delivery);
    else this.delivery.set(delivery);
  }
}
