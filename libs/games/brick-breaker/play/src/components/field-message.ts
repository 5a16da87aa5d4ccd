import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { PlayStatus } from '@breakroom/brick-breaker/rules/core';

export interface Message {
  readonly kicker?: string;
  readonly title: string;
  readonly lines?: readonly string[];
}

/** The words over the field, or in their place the countdown. */
@Component({
  selector: 'br-field-message',
  template: `
    <!-- Tracking by title makes a new element, which starts its animation afresh. -->
    @for (message of messages(); track message.title) {
      <div class="message">
        <p class="kicker">{{ message.kicker }}</p>
        <h2>{{ message.title }}</h2>
        @for (line of message.lines; track $index) {
          <p>{{ line }}</p>
        }
      </div>
    }
  `,
  styleUrl: './field-message.css',
  host: { translate: 'no', role: 'status', '[class]': "countdown() ? 'counting' : status()" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FieldMessage {
  readonly status = input.required<PlayStatus>();
  readonly message = input.required<Message | undefined>();
  readonly countdown = input<number>();

  protected readonly messages = computed((): Message[] => {
    const countdown = this.countdown();
    const message = countdown ? { title: String(countdown) } : this.message();
    return message ? [message] : [];
  });
}
