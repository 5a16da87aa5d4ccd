import {
  ChangeDetectionStrategy,
  Component,
  effect,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import type { Observable } from 'rxjs';
import { injectTexts } from '../i18n';
import { CLASSIC_LOOK } from './look';

/** The cabinet's control deck, where a thumb steers without hiding the field. Its knob follows the paddle. */
@Component({
  selector: 'br-touch-pad',
  template: `<div class="track">
      <div #slide class="slide"><i></i></div>
    </div>
    <p>{{ t('pad') }}</p>`,
  styles: `
    :host {
      align-content: center;
      gap: 2.25rem;
      padding-top: 1.5rem;
      overflow: hidden;
      contain: strict;
      border-radius: 0 0 var(--radius-large) var(--radius-large);
      background: linear-gradient(#111831, var(--cabinet) 30%, #232f57);
      color: #a5b4d4;
      font-size: 0.875rem;
      text-align: center;
    }
    .track {
      height: 0.6rem;
      margin-inline: 1rem;
      border-radius: 0.3rem;
      background: #0b1020;
      box-shadow: 0 1px 0 #3a4878;
    }
    .slide {
      will-change: translate;
    }
    i {
      display: block;
      width: 3.5rem;
      height: 3.5rem;
      translate: -50% -41%;
      border: 0.3rem solid #cdd7f0;
      border-radius: 50%;
      background: radial-gradient(circle at 50% 30%, #5a6db0, #2c3a6b);
      box-shadow: 0 0.3rem 0.6rem #0008;
    }
  `,
  host: { 'aria-hidden': 'true', 'data-playfield': '' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TouchPad {
  readonly frames = input.required<Observable<{ paddleX: number }>>();

  private readonly slide = viewChild.required<ElementRef<HTMLElement>>('slide');

  protected readonly t = injectTexts();

  constructor() {
    effect((onCleanup) => {
      const { style } = this.slide().nativeElement;
      const following = this.frames().subscribe(({ paddleX }) => {
        style.translate = `${(100 * paddleX) / CLASSIC_LOOK.field.width}%`;
      });
      onCleanup(() => {
        following.unsubscribe();
      });
    });
  }
}
