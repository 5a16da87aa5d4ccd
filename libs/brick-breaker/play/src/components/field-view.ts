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
import { Sharpness, deviceSizes, elapsedFrames$ } from '@breakroom/browser';
import { Presenter } from '@breakroom/runs';
import { Speaker } from '@breakroom/sound';
import { EMPTY, combineLatest, merge, of, switchMap, takeWhile, tap, type Observable } from 'rxjs';
import type { Look } from '../canvas/look';
import { Renderer, type GameEvent } from '../canvas/renderer';
import { intents, type Intent } from '../controllers/intents';
import type { Frame } from '../frame';
import { injectTexts } from '../i18n';
import { FieldWatcher, cueOfEvent } from '../sound/cues';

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

  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');

  protected readonly t = injectTexts();

  constructor() {
    const speaker = inject(Speaker);
    afterRenderEffect((onCleanup) => {
      const canvas = this.canvas().nativeElement;
      const drawing = present(this.frames(), this.look(), canvas, speaker).subscribe();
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

function present<State extends CommonState, Event extends GameEvent>(
  frames$: Observable<Frame<State, Event>>,
  look: Look<State, Event>,
  canvas: HTMLCanvasElement,
  speaker: Speaker,
): Observable<unknown> {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) return EMPTY;
  const renderer = new Renderer(context, look);
  const sharpness = new Sharpness();
  const presenter = new Presenter<Event>();
  const watcher = new FieldWatcher(look);
  const animate = (event: Event): undefined => {
    renderer.animate(event);
  };
  const redraw = (): void => {
    renderer.draw(performance.now());
  };
  const lastEffects$ = elapsedFrames$.pipe(
    tap(redraw),
    takeWhile(() => renderer.isAnimating),
  );

  return merge(
    combineLatest([deviceSizes(canvas), sharpness.share$]).pipe(
      tap(([{ width, height }, share]) =>
        Object.assign(canvas, {
          width: Math.round(width * share),
          height: Math.round(height * share),
        }),
      ),
      tap(redraw),
    ),
    frames$.pipe(
      switchMap((frame) => {
        if (frame.isMoving) sharpness.timeFrame();
        renderer.show(frame, performance.now());
        const sound = (event: Event): unknown => speaker.play(cueOfEvent(event, frame.state));
        if (frame.events.length > 0)
          presenter.play(of(frame.events), { animate, sound }).subscribe();
        for (const cue of watcher.cuesOf(frame)) speaker.play(cue);
        redraw();
        return !frame.isMoving && renderer.isAnimating ? lastEffects$ : EMPTY;
      }),
    ),
  );
}
