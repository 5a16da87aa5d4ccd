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
        [readOnly]="origin() !== 'typed'"
        [attr.aria-invalid]="fault() !== undefined"
        (input)="fault.set(undefined)"
      />
      <p id="player-name-help" aria-live="polite" [class]="fault() ? 'fault' : 'muted'">
        {{ help() }}
      </p>
      <button type="submit" class="button primary" [attr.aria-disabled]="isBusy()">
        {{ t(isBusy() ? 'name.sending' : 'name.submit') }}
      </button>
    </form>
  `,
  styles: `
    form {
      display: grid;
      gap: 0.4rem;
    }
    label {
      font-weight: 700;
    }
    p {
      margin-bottom: 0.4rem;
      font-size: 0.8125rem;
    }
    .fault {
      color: var(--danger);
      font-weight: 700;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NameForm {
  readonly name = input.required<string>();
  /** A name that this run was posted with, or that sign-on gave, cannot be changed. */
  readonly origin = input.required<'typed' | 'fixed' | 'given'>();
  readonly isBusy = input.required<boolean>();
  readonly named = output<string>();

  protected readonly t = injectTexts();
  protected readonly fault = signal<NameFault | undefined>(undefined);
  protected readonly help = computed(() => {
    const topic = this.fault() ?? this.origin();
    return this.t(`name.${topic}`, { max: MAX_NAME_LENGTH });
  });

  /** The field's own value, unlike a bound model, includes a syllable that is still being composed. */
  protected submit(event: Event, field: HTMLInputElement): void {
    event.preventDefault();
    const reading = readName(field.value, this.origin() === 'typed' ? MAX_NAME_LENGTH : Infinity);
    if (reading.ok) {
      this.named.emit(reading.name);
    } else {
      this.fault.set(reading.fault);
      field.focus();
    }
  }
}
