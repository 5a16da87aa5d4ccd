import { computed, signal, type Signal } from '@angular/core';
import type { BattleEvent } from '@breakroom/finger-wag/rules';
import {
  EMPTY,
  Subject,
  catchError,
  concatMap,
  defer,
  from,
  switchMap,
  takeUntil,
  tap,
  type Observable,
} from 'rxjs';
import type { Texts } from '../i18n';
import { announce, report } from './narration';

/** Animates one event: it emits at the moment of impact, and completes when it is over. */
export type Cue = (event: BattleEvent) => Observable<unknown>;

export interface Script {
  readonly seed: string;
  readonly pickCount: number;
  readonly events: readonly BattleEvent[];
}

/** Shows a match's events one by one, trailing rules that have already played them all. */
export class Playback {
  private readonly skips = new Subject<void>();
  private readonly script = signal<Script>({ seed: '', pickCount: 0, events: [] });
  private readonly landedCount = signal(0);
  private readonly playing = signal<BattleEvent | undefined>(undefined);

  /** The events whose impact has been shown. */
  readonly landed: Signal<readonly BattleEvent[]> = computed(() =>
    this.script().events.slice(0, this.landedCount()),
  );
  /** The event being animated, before or after its impact. */
  readonly current: Signal<BattleEvent | undefined> = this.playing.asReadonly();
  readonly hasLanded: Signal<boolean> = computed(() => this.current() === this.landed().at(-1));

  /** Plays what is new in each script. A match that is joined part-way is shown as it stands. */
  play(scripts$: Observable<Script>, cue: Cue): Observable<unknown> {
    return scripts$.pipe(
      switchMap((script) => {
        const { events, seed, pickCount } = script;
        const isKnown = seed === this.script().seed;
        const first = isKnown
          ? Math.min(this.landedCount(), events.length)
          : pickCount > 0
            ? events.length
            : 0;
        this.script.set(script);
        this.landedCount.set(first);
        this.playing.set(undefined);
        return from(events.slice(first)).pipe(
          concatMap((event, index) => this.show(event, first + index, cue)),
        );
      }),
    );
  }

  /** Whether everything in this script has been shown. */
  isSettledOn({ seed, events }: Script): boolean {
    return seed === this.script().seed && this.landedCount() === events.length && !this.current();
  }

  /** A toss sets the stage for its battle from its first frame, and all else shows on impact. */
  latestOf({ events, pickCount }: Script): BattleEvent | undefined {
    const current = this.current();
    if (current?.type === 'toss') return current;
    return this.landed().at(-1) ?? events.at(pickCount > 0 ? -1 : 0);
  }

  /** The log of the battle on stage. */
  lines(t: Texts): string[] {
    const landed = this.landed();
    const current = this.current();
    const tossAt = landed.findLastIndex(({ type }) => type === 'toss');
    return [
      ...landed
        .slice(Math.max(0, tossAt))
        .flatMap((event) => [...announce(event, t), ...report(event, t)]),
      ...(current && !this.hasLanded() ? announce(current, t) : []),
    ];
  }

  skip(): void {
    this.skips.next();
  }

  private show(event: BattleEvent, index: number, cue: Cue): Observable<unknown> {
    const land = (): void => {
      this.landedCount.set(index + 1);
    };
    return defer(() => {
      this.playing.set(event);
      return cue(event);
    }).pipe(
      // Nothing that goes wrong in an animation may hold up the battle.
      catchError((error: unknown) => {
        console.error(error);
        return EMPTY;
      }),
      takeUntil(this.skips),
      tap({
        next: land,
        complete: () => {
          land();
          this.playing.set(undefined);
        },
      }),
    );
  }
}
