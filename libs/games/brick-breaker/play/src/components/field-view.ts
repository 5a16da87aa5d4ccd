import {
  ChangeDetectionStrategy,
  Component,
  afterRenderEffect,
  inject,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import type { CommonState } from '@breakroom/brick-breaker/rules/core';
import { Speaker } from '@breakroom/sound';
import type { Observable } from 'rxjs';
import type { Look } from '../canvas/look';
import { present } from '../canvas/present';
import type { GameEvent } from '../canvas/renderer';
import { intents, type Intent } from '../controllers/intents';
import type { Frame } from '../frame';
import { injectTexts } from '../i18n';

/** Frames come as a stream, not as input values, so that drawing needs no change detection. */
@Component({
  selector: 'br-field',
  template: `<canvas
    #canvas
    role="img"
    tabindex="-1"
    [attr.aria-label]="t('field')"
    [style.aspect-ratio]="look().field.width / look().field.height"
  ></canvas>`,
  styles: `
    canvas {
      display: block;
      width: 100%;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FieldView<State extends CommonState, Event extends GameEvent> {
  readonly frames = input.required<Observable<Frame<State, Event>>>();
  readonly look = input.required<Look<State, Event>>();
  readonly isSilent = input(false);

  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');

  protected readonly t = injectTexts();

  constructor() {
    const speaker = inject(Speaker);
    afterRenderEffect((onCleanup) => {
      const canvas = this.canvas().nativeElement;
      const heardOn = this.isSilent() ? undefined : speaker;
      const drawing = present(this.frames(), this.look(), canvas, heardOn).subscribe();
      onCleanup(() => {
        drawing.unsubscribe();
      });
    });
  }

  /** The player's keys, mouse and fingers, measured against this field. */
  intents(): Observable<Intent> {
    const canvas = this.canvas().nativeElement;
    return intents(
      canvas.ownerDocument,
      () => canvas.getBoundingClientRect(),
      this.look().field.width,
    );
  }

  /** Space would otherwise go to the button that was just pressed, and not to the game. */
  focus(): void {
    this.canvas().nativeElement.focus({ preventScroll: true });
  }
}

/** Passes on the player's input from when the field is on the page, while the context lives. */
export function followField(
  field: () => { intents(): Observable<Intent> },
  follow: (intent: Intent) => void,
): void {
  afterRenderEffect((onCleanup) => {
    const input = field().intents().subscribe(follow);
    onCleanup(() => {
      input.unsubscribe();
    });
  });
}
