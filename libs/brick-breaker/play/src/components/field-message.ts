import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { patternOf, type Mode } from '@breakroom/brick-breaker/rules';
import { mediaMatches } from '@breakroom/browser';
import type { Hud } from '../frame';
import { injectTexts } from '../i18n';

interface Message {
  readonly kicker?: string;
  readonly title: string;
  readonly lines?: readonly string[];
}

/** The words over the field: the title, each stage's banner, the pause and the countdown. */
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
  host: { translate: 'no', role: 'status', '[class]': "countdown() ? 'counting' : mode()" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FieldMessage {
  readonly mode = input.required<Mode>();
  readonly hud = input.required<Hud>();
  readonly countdown = input<number>();

  private readonly t = injectTexts();
  private readonly isTouchScreen = mediaMatches('(pointer: coarse)');

  protected readonly messages = computed((): Message[] => {
    const { t } = this;
    const { stage, phase, lives } = this.hud();
    const device = this.isTouchScreen() ? 'touch' : 'keys';
    const kicker = t('stage', { stage });
    const countdown = this.countdown();
    if (countdown) return [{ title: String(countdown) }];

    switch (this.mode()) {
      case 'idle':
        return [{ title: t('title'), lines: [t(`steer.${device}`), t(`start.${device}`)] }];
      case 'playing':
        if (phase !== 'serve') return [];
        return [
          {
            kicker: `${kicker} · ${t('lives', { lives })}`,
            title: t(`pattern.${patternOf(stage)}`),
            lines: [t(`launch.${device}`)],
          },
        ];
      case 'paused':
        return [{ kicker, title: t('paused') }];
      case 'clear':
        return [{ kicker, title: t('clear'), lines: [t('lives', { lives }), t(`next.${device}`)] }];
      case 'gameover':
        return [];
    }
  });
}
