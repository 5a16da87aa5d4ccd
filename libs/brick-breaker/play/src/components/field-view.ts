import {
  ChangeDetectionStrategy,
  Component,
  afterRenderEffect,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import type { BrickEvent } from '@breakroom/brick-breaker/rules';
import { deviceSizes, elapsedFrames$ } from '@breakroom/browser';
import { Presenter } from '@breakroom/runs';
import { EMPTY, merge, of, switchMap, takeWhile, tap, type Observable } from 'rxjs';
import { Renderer } from '../canvas/renderer';
import type { Frame } from '../frame';
import { injectTexts } from '../i18n';

/** Frames come as a stream, not as input values, so that drawing needs no change detection. */
@Component({
  selector: 'br-field',
  template: `<canvas #canvas role="img" tabindex="-1" [attr.aria-label]="t('field')"></canvas>`,
  styles: `
    canvas {
      display: block;
      width: 100%;
      aspect-ratio: 4 / 3;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FieldView {
  readonly frames = input.required<Observable<Frame>>();

  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');

  protected readonly t = injectTexts();

  constructor() {
    afterRenderEffect((onCleanup) => {
      const drawing = draw(this.frames(), this.canvas().nativeElement).subscribe();
      onCleanup(() => {
        drawing.unsubscribe();
      });
    });
  }

  bounds(): DOMRect {
    return this.canvas().nativeElement.getBoundingClientRect();
  }

  focus(): void {
    this.canvas().nativeElement.focus({ preventScroll: true });
  }
}

function draw(frames$: Observable<Frame>, canvas: HTMLCanvasElement): Observable<unknown> {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) return EMPTY;
  const renderer = new Renderer(context);
  const presenter = new Presenter<BrickEvent>();
  const animate = (event: BrickEvent): undefined => {
    renderer.animate(event, performance.now());
  };
  const redraw = (): void => {
    renderer.draw(performance.now());
  };
  const lastEffects$ = elapsedFrames$.pipe(
    tap(redraw),
    takeWhile(() => renderer.isAnimating),
  );

  return merge(
    deviceSizes(canvas).pipe(
      tap((size) => Object.assign(canvas, size)),
      tap(redraw),
    ),
    frames$.pipe(
      switchMap((frame) => {
        renderer.show(frame, performance.now());
        presenter.play(of(frame.events), { animate }).subscribe();
        redraw();
        return !frame.isMoving && renderer.isAnimating ? lastEffects$ : EMPTY;
      }),
    ),
  );
}
