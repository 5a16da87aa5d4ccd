import { ChangeDetectionStrategy, Component, computed, input, viewChild } from '@angular/core';
import type { Action } from '@breakroom/brick-breaker/rules';
import { Icon } from '@breakroom/ui';
import { FieldMessage, type Message } from '../components/field-message';
import { FieldView, followField } from '../components/field-view';
import { injectDevice } from '../controllers/device';
import { injectTexts } from '../i18n';
import { injectRushLook } from './canvas/look';
import { injectRushTexts } from './i18n';
import type { RushGame } from './rush-game';
import { RushHudView } from './rush-hud';

/** The field with its figures and words. A page adds the buttons, and what goes beside it. */
@Component({
  selector: 'br-rush-screen',
  imports: [FieldMessage, FieldView, Icon, RushHudView],
  templateUrl: './rush-screen.html',
  styleUrl: './rush-screen.css',
  host: { '[class]': 'status()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RushScreen {
  readonly game = input.required<RushGame>();
  /** Shown before the game begins. */
  readonly heading = input.required<string>();
  readonly kicker = input<string>();

  private readonly field = viewChild.required(FieldView);
  private readonly device = injectDevice();
  private readonly t = injectRushTexts();

  protected readonly common = injectTexts();
  protected readonly look = injectRushLook();
  protected readonly status = computed(() =>
    this.game().countdown() ? 'playing' : this.game().status(),
  );
  protected readonly message = computed((): Message | undefined => {
    const { t, common } = this;
    const { phase, wave, waves, shape, lives } = this.game().hud();
    const [status, device] = [this.game().status(), this.device()];
    const kicker = t('wave', { wave, waves: waves.length });
    if (status === 'idle') {
      const lines = [common(`steer.${device}`), common(`start.${device}`)];
      return { kicker: this.kicker(), title: this.heading(), lines };
    }
    if (status === 'paused') return { kicker, title: common('paused') };
    if (phase !== 'serve') return undefined;
    return {
      kicker: `${kicker} · ${common('lives', { lives })}`,
      title: shape ? t(`shape.${shape}`) : this.heading(),
      lines: [common(`launch.${device}`)],
    };
  });

  constructor() {
    followField(this.field, (intent) => {
      this.game().follow(intent);
    });
  }

  choose(choice: { action: Action; byTouch: boolean }): void {
    this.focus();
    this.game().choose(choice);
  }

  focus(): void {
    this.field().focus();
  }
}
