import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  ElementRef,
  computed,
  inject,
  linkedSignal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { hotkeys, mediaMatches } from '@breakroom/browser';
import { Icon } from '@breakroom/ui';
import { injectTexts } from '../i18n';
import { SoundSettings } from '../sound-settings';
import { Speaker } from '../speaker';

/** The Sound button, and while it is on, the settings beside it. A game goes on under them. */
@Component({
  selector: 'br-sound-controls',
  imports: [Icon],
  templateUrl: './sound-controls.html',
  styleUrl: './sound-controls.css',
  host: {
    '(document:pointerdown)': 'closeUnlessWithin($event.target)',
    '(document:focusin)': 'closeUnlessWithin($event.target)',
    '(document:keydown.escape)': 'closeByKey($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SoundControls {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly isTouchScreen = mediaMatches('(any-pointer: coarse)');

  protected readonly t = injectTexts();
  protected readonly settings = inject(SoundSettings);
  protected readonly speaker = inject(Speaker);
  protected readonly isOn = computed(() => this.settings.choices().isOn);
  protected readonly isOpen = linkedSignal({ source: this.isOn, computation: () => false });
  /** Desktop browsers have the function too, and nothing to shake. */
  protected readonly canVibrate = computed(() => 'vibrate' in navigator && this.isTouchScreen());

  constructor() {
    hotkeys(inject(DOCUMENT), { m: true }, { repeats: false })
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        this.toggle();
      });
  }

  protected toggle(): void {
    this.settings.change({ isOn: !this.isOn() });
    if (this.isOn()) this.speaker.chime();
  }

  protected closeUnlessWithin(target: EventTarget | null): void {
    if (!this.host.contains(target as Node | null)) this.isOpen.set(false);
  }

  protected closeByKey(event: Event): void {
    if (!this.isOpen()) return;
    // Otherwise the game would take this Esc for its own.
    event.preventDefault();
    if (this.host.matches(':focus-within')) this.host.querySelector('button')?.focus();
    this.isOpen.set(false);
  }
}
