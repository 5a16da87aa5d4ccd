import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  inject,
  signal,
} from '@angular/core';
import { mediaMatches } from '@breakroom/browser';
import { Icon } from '@breakroom/ui';
import { injectTexts } from '../i18n';
import { SoundSettings } from '../sound-settings';
import { Speaker } from '../speaker';

/** Volume, music and vibration, behind one button. A game goes on under them. */
@Component({
  selector: 'br-sound-settings',
  imports: [Icon],
  templateUrl: './settings-menu.html',
  styleUrl: './settings-menu.css',
  host: {
    '(document:pointerdown)': 'closeUnlessWithin($event.target)',
    '(document:focusin)': 'closeUnlessWithin($event.target)',
    '(document:keydown.escape)': 'closeByKey($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SettingsMenu {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly isTouchScreen = mediaMatches('(any-pointer: coarse)');

  protected readonly t = injectTexts();
  protected readonly settings = inject(SoundSettings);
  protected readonly speaker = inject(Speaker);
  protected readonly isOpen = signal(false);
  /** Desktop browsers have the function too, and nothing to shake. */
  protected readonly canVibrate = computed(() => 'vibrate' in navigator && this.isTouchScreen());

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
