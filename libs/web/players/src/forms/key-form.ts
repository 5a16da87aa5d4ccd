import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { readKey } from '@breakroom/contract';
import { injectTexts } from './i18n';
import { PlayerSwitch } from './player-switch';

/** Links this browser to a player who has another device already. */
@Component({
  selector: 'br-key-form',
  template: `
    <form (submit)="submit($event, field.value)">
      <label for="player-key">{{ t('key.label') }}</label>
      <input
        #field
        id="player-key"
        class="text-field"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
        aria-describedby="player-key-help"
        [attr.aria-invalid]="fault() !== undefined"
        (input)="fault.set(undefined)"
      />
      <p id="player-key-help" class="help" aria-live="polite" [class]="fault() ? 'fault' : 'muted'">
        {{ help() }}
      </p>
      <button type="submit" class="button primary">{{ t('key.submit') }}</button>
    </form>
  `,
  styleUrl: './forms.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeyForm {
  private readonly players = inject(PlayerSwitch);

  protected readonly t = injectTexts();
  protected readonly fault = signal<'malformed' | 'unknown' | 'failed' | undefined>(undefined);
  protected readonly help = computed(() => this.t(`key.${this.fault() ?? 'help'}`));

  /** It also takes the whole link. */
  protected async submit(event: Event, text: string): Promise<void> {
    event.preventDefault();
    const key = readKey(text.replace(/^.*#key=/, ''));
    const holder = key ? await this.players.findHolder(key) : 'malformed';
    if (typeof holder === 'string') this.fault.set(holder);
    else this.players.link(holder);
  }
}
