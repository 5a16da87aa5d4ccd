import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, DOCUMENT, computed, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { hotkeys } from '@breakroom/browser';
import { Icon } from '@breakroom/ui';
import { injectTexts } from '../i18n';
import { SoundSettings } from '../sound-settings';
import { Speaker } from '../speaker';

/** The Sound button, and while it is on, the settings beside it. */
@Component({
  selector: 'br-sound-controls',
  imports: [Icon, NgComponentOutlet],
  template: `
    <ng-container *ngComponentOutlet="menu() ?? null" />
    <button
      type="button"
      class="icon-button"
      aria-keyshortcuts="M"
      [attr.aria-label]="t('sound')"
      [attr.aria-pressed]="isOn()"
      [title]="t(isOn() ? 'turnOff' : 'turnOn')"
      (click)="toggle()"
    >
      <br-icon [name]="isOn() ? 'sound' : 'muted'" />
    </button>
  `,
  styles: `
    :host {
      display: flex;
    }
    [aria-pressed='true'] {
      color: var(--accent);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SoundControls {
  private readonly settings = inject(SoundSettings);
  private readonly speaker = inject(Speaker);

  protected readonly t = injectTexts();
  protected readonly isOn = computed(() => this.settings.choices().isOn);
  protected readonly menu = this.speaker.whileOn(
    async () => (await import('./settings-menu')).SettingsMenu,
  );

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
}
