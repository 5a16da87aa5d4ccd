import { signal, type Signal } from '@angular/core';
import {
  EMPTY,
  Subject,
  catchError,
  concatMap,
  defer,
  distinctUntilChanged,
  endWith,
  from,
  map,
  switchMap,
  takeUntil,
  tap,
  type Observable,
} from 'rxjs';

/** How a view shows one kind of event. */
export interface EventHandlers<Event> {
  /**
   * Starts the event's animation. To hold back the events after it, it returns a stream that emits
   * at the moment of impact and completes when the animation is over.
   */
  readonly animate: (event: Event) => Observable<unknown> | undefined;
  readonly announce?: (event: Event) => string | undefined;
  /** Called at the event's impact, unless it is skipped before that. */
  readonly sound?: (event: Event) => void;
}

/** Shows events one by one, trailing rules that have already played them all. */
export class Presenter<Event> {
  private readonly skips = new Subject<void>();
  private readonly animating = signal<Event | undefined>(undefined);
  private readonly words = signal('');

  /** The event being animated, before or after its impact. */
  readonly current: Signal<Event | undefined> = this.animating.asReadonly();
  /** What has been shown of the latest batch, for a live region. */
  readonly announcement: Signal<string> = this.words.asReadonly();

  /** Emits each event at its impact. A new batch cuts the one before it short. */
  play(batches$: Observable<readonly Event[]>, handlers: EventHandlers<Event>): Observable<Event> {
    return batches$.pipe(
      switchMap((events) => {
        this.animating.set(undefined);
        this.words.set('');
        return from(events).pipe(concatMap((event) => this.show(event, handlers)));
      }),
      tap((event) => {
        const sentence = handlers.announce?.(event);
        if (sentence) this.words.update((words) => `${words} ${sentence}`.trimStart());
      }),
    );
  }

  /** Ends the current animation, and goes on to the next event. */
  skip(): void {
    this.skips.next();
  }

  private show(event: Event, { animate, sound }: EventHandlers<Event>): Observable<Event> {
    let isSkipped = false;
    return defer(() => {
      this.animating.set(event);
      return animate(event) ?? EMPTY;
    }).pipe(
      // Nothing that goes wrong in an animation may hold up the game.
      catchError((error: unknown) => {
        console.error(error);
        return EMPTY;
      }),
      takeUntil(this.skips.pipe(tap(() => (isSkipped = true)))),
      map(() => event),
      // An animation that is skipped, or shows no impact, still lands once.
      endWith(event),
      distinctUntilChanged(),
      tap({
        next: () => {
          if (!isSkipped) sound?.(event);
        },
        complete: () => {
          this.animating.set(undefined);
        },
      }),
    );
  }
}
