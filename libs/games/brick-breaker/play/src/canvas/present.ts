import type { CommonState } from '@breakroom/brick-breaker/rules/core';
import { Sharpness, deviceSizes, elapsedFrames$ } from '@breakroom/browser';
import { Presenter } from '@breakroom/runs';
import type { Speaker } from '@breakroom/sound';
import { EMPTY, combineLatest, merge, of, switchMap, takeWhile, tap, type Observable } from 'rxjs';
import type { Frame } from '../frame';
import { FieldWatcher, cueOfEvent } from '../sound/cues';
import type { Look } from './look';
import { Renderer, type GameEvent } from './renderer';

/** Draws each frame and plays its sounds, for as long as it is subscribed to. */
export function present<State extends CommonState, Event extends GameEvent>(
  frames$: Observable<Frame<State, Event>>,
  look: Look<State, Event>,
  canvas: HTMLCanvasElement,
  speaker: Speaker | undefined,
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
        const sound = (event: Event): unknown =>
          speaker?.play(look.cueOf?.(event) ?? cueOfEvent(event, frame.state));
        if (frame.events.length > 0)
          presenter.play(of(frame.events), { animate, sound }).subscribe();
        for (const cue of watcher.cuesOf(frame)) speaker?.play(cue);
        redraw();
        return !frame.isMoving && renderer.isAnimating ? lastEffects$ : EMPTY;
      }),
    ),
  );
}
