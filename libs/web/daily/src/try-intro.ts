import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  computed,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { Saves, focusOnRender } from '@breakroom/browser';
import { Icon, injectFormats, isolated } from '@breakroom/ui';
import { Identity } from '@breakroom/web/players';
import { NameForm, NameQuestion } from '@breakroom/web/players/forms';
import { injectTimeLeft } from './time-left';
import type { DailyTry } from './daily-try';
import { injectTexts } from './i18n';

/** Says that the try counts, offers a warm-up, and asks for a name the first time. */
@Component({
  selector: 'br-try-intro',
  imports: [Icon, NameForm, NameQuestion, RouterLink],
  templateUrl: './try-intro.html',
  styleUrl: './card.css',
  styles: `
    img {
      width: 100%;
      height: clamp(0px, 100vh - 34rem, 11rem);
      border-radius: var(--radius);
      object-fit: cover;
    }
    strong {
      color: var(--accent);
      font-size: 1.125rem;
    }
    br-name-form {
      text-align: start;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TryIntro {
  readonly dailyTry = input.required<DailyTry>();
  readonly started = output();
  readonly warmedUp = output();

  private readonly saves = inject(Saves);
  private readonly lifetime = inject(DestroyRef);

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly timeLeft = injectTimeLeft();
  protected readonly identity = inject(Identity);
  protected readonly isolated = isolated;
  protected readonly isBusy = signal(false);
  private readonly isTyping = signal(false);
  /** The form stays while its name is being claimed. */
  protected readonly isNameAsked = computed(() => this.isTyping() || !this.identity.name());

  constructor() {
    focusOnRender('.main');
  }

  /** Who the player is decides whose try it is, so the try is read once that is settled. */
  protected async start(typedName?: string): Promise<void> {
    if (this.isBusy()) return;
    const { identity } = this;
    this.isBusy.set(true);
    this.isTyping.set(typedName !== undefined);
    await identity.whenKnown();
    if (typedName) identity.chooseName(typedName);
    // A key that cannot be saved would lock the name for good.
    if (!identity.profile() && !identity.givenName() && this.saves.isReliable)
      await identity.claim({ name: identity.name() });
    if (!identity.needsName()) await this.dailyTry().readBriefly();
    this.isBusy.set(false);
    this.isTyping.set(false);
    if (!identity.needsName() && !this.lifetime.destroyed) this.started.emit();
  }
}
