import { computed, signal, type Signal } from '@angular/core';
import type { BattleEvent } from '@breakroom/finger-wag/rules';
import { Presenter, type EventHandlers } from '@breakroom/runs';
import { map, tap, type Observable } from 'rxjs';
import type { Texts } from '../i18n';
import { announce, report } from './narration';

export interface Script {
  readonly seed: string;
  readonly pickCount: number;
  readonly events: readonly BattleEvent[];
}

export const opensBattle = ({ type }: BattleEvent): boolean => type === 'toss' || type === 'meet';

/** How much of a match has been shown. */
export class Playback {
  private readonly presenter = new Presenter<BattleEvent>();
  private readonly script = signal<Script>({ seed: '', pickCount: 0, events: [] });
  private readonly landedCount = signal(0);

  /** The events whose impact has been shown. */
  readonly landed: Signal<readonly BattleEvent[]> = computed(() =>
    this.script().events.slice(0, this.landedCount()),
  );
  /** The event being animated, before or after its impact. */
  readonly current: Signal<BattleEvent | undefined> = this.presenter.current;
  readonly hasLanded: Signal<boolean> = computed(() => this.current() === this.landed().at(-1));

  /** Plays what is new in each script. A match that is joined part-way is shown as it stands. */
  play(scripts$: Observable<Script>, handlers: EventHandlers<BattleEvent>): Observable<unknown> {
    const unseen$ = scripts$.pipe(
      map((script) => {
        const { events, seed, pickCount } = script;
        const isKnown = seed === this.script().seed;
        const seen = isKnown ? this.landedCount() : pickCount > 0 ? events.length : 0;
        this.script.set(script);
        this.landedCount.set(Math.min(seen, events.length));
        return events.slice(seen);
      }),
    );
    return this.presenter.play(unseen$, handlers).pipe(
      tap(() => {
        this.landedCount.update((count) => count + 1);
      }),
    );
  }

  /** Whether everything in this script has been shown. */
  isSettledOn({ seed, events }: Script): boolean {
    return seed === this.script().seed && this.landedCount() === events.length && !this.current();
  }

  /** A battle's opening sets the stage from its first frame, and all else shows on impact. */
  latestOf({ seed, events, pickCount }: Script): BattleEvent | undefined {
    const current = this.current();
    if (current && opensBattle(current)) return current;
    const landed = seed === this.script().seed ? this.landed().at(-1) : undefined;
    return landed ?? events.at(pickCount > 0 ? -1 : 0);
  }

  /** The log of the battle on stage. */
  lines(t: Texts): string[] {
    const landed = this.landed();
    const current = this.current();
    const openedAt = landed.findLastIndex(opensBattle);
    return [
      ...landed
        .slice(Math.max(0, openedAt))
        .flatMap((event) => [...announce(event, t), ...report(event, t)]),
      ...(current && !this.hasLanded() ? announce(current, t) : []),
    ];
  }

  skip(): void {
    this.presenter.skip();
  }
}
