import { DestroyRef, Injectable, inject, signal, type Signal } from '@angular/core';
import { readRelease } from '@breakroom/browser';
import { statusOfFailure } from '@breakroom/web/api';
import { MissingCode, Slides, type Slide } from './slides';

export const SLIDE_SECONDS: Readonly<Record<Slide['kind'], number>> = {
  boards: 20,
  cup: 20,
  replay: 40,
};
const RETRY_SECONDS = 10;
/** A reload may renew an expired sign-in or fetch missing code. If it does not, the next waits this long. */
const RELOAD_AFTER_MS = 5 * 60_000;
const SIGNED_OUT = 401;

/** Goes round the slides for as long as its page lives, through outages and new releases. */
@Injectable()
export class SlideShow {
  private readonly slides = new Slides();
  private readonly lifetime = inject(DestroyRef);
  private readonly shown = signal<Slide | undefined>(undefined);
  private readonly fault = signal<'away' | 'signedOut' | undefined>(undefined);
  private firstFiles: string | undefined;

  /** During an outage, the last slide stays on screen. */
  readonly slide: Signal<Slide | undefined> = this.shown.asReadonly();
  readonly trouble: Signal<'away' | 'signedOut' | undefined> = this.fault.asReadonly();

  constructor() {
    void this.run();
  }

  private async run(): Promise<void> {
    while (!this.lifetime.destroyed) {
      await this.reloadIfChanged();
      await this.showRound().catch((error: unknown) => this.recoverFrom(error));
    }
  }

  private async showRound(): Promise<void> {
    for await (const slide of this.slides.round()) {
      if (this.lifetime.destroyed) return;
      this.fault.set(undefined);
      this.shown.set(slide);
      await wait(SLIDE_SECONDS[slide.kind]);
    }
  }

  private async recoverFrom(error: unknown): Promise<void> {
    if (this.lifetime.destroyed) return;
    const isSignedOut = statusOfFailure(error) === SIGNED_OUT;
    this.fault.set(isSignedOut ? 'signedOut' : 'away');
    // A reload while the server is away would leave an error page that never tries again.
    const mayHelp = isSignedOut || (error instanceof MissingCode && (await readRelease()));
    if (mayHelp && performance.now() > RELOAD_AFTER_MS) location.reload();
    await wait(RETRY_SECONDS);
  }

  private async reloadIfChanged(): Promise<void> {
    const release = await readRelease();
    if (!release || this.lifetime.destroyed) return;
    const isFirstLook = this.firstFiles === undefined;
    // The first check never reloads, or a stale page from a cache would reload without end.
    if (!isFirstLook && (release.isNewer || release.files !== this.firstFiles)) location.reload();
    this.firstFiles ??= release.files;
  }
}

function wait(seconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}
