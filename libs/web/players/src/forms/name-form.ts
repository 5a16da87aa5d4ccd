import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import { MAX_NAME_LENGTH, readName, type NameFault } from '@breakroom/contract';
import { injectTexts } from './i18n';

@Component({
  selector: 'br-name-form',
  template: `
    <form (submit)="submit($event, field)">
      <label for="player-name">{{ t('name.label') }}</label>
      <input
        #field
        id="player-name"
        class="text-field"
        autocomplete="nickname"
        enterkeyhint="send"
        spellcheck="false"
        aria-describedby="player-name-help"
        [value]="name()"
        [readOnly]="isGiven()"
        [attr.aria-invalid]="fault() !== undefined"
        (input)="fault.set(undefined)"
      />
      <p
        id="player-name-help"
        aria-live="polite"
        class="help"
        [class]="fault() ? 'fault' : 'muted'"
      >
        {{ help() }}
      </p>
      <button type="submit" class="button primary" [attr.aria-disabled]="isBusy()">
        {{ action() }}
      </button>
    </form>
  `,
  styleUrl: './forms.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NameForm {
  readonly name = input.required<string>();
  /** The button's label. */
  readonly action = input.required<string>();
  /** A name that sign-on gave cannot be changed. */
  readonly isGiven = input(false);
  readonly isBusy = input(false);
  readonly named = output<string>();

  protected readonly t = injectTexts();
  protected readonly fault = signal<NameFault | undefined>(undefined);
  protected readonly help = computed(() => {
    const topic = this.fault() ?? (this.isGiven() ? 'given' : 'typed');
    return this.t(`name.${topic}`, { max: MAX_NAME_LENGTH });
  });

  /** The field's own value, unlike a bound model, includes a syllable that is still being composed. */
  protected submit(event: Event, field: HTMLInputElement): void {
    event.preventDefault();
    if (this.isBusy()) return;
    const reading = readName(field.value, this.isGiven() ? Infinity : MAX_NAME_LENGTH);
    if (reading.ok) {
      this.named.emit(reading.name);
    } else {
      this.fault.set(reading.fault);
      field.focus();
    }
  }
}
