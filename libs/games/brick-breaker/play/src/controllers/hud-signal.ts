import type { Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { map, type Observable } from 'rxjs';

/** What the page shows as text. A tick writes the signal only when one of its fields has changed. */
export function hudSignal<State, Hud extends object>(
  updates$: Observable<{ readonly state: State }>,
  hudOf: (state: State) => Hud,
): Signal<Hud> {
  return toSignal(updates$.pipe(map(({ state }) => hudOf(state))), {
    requireSync: true,
    equal: (a, b) => (Object.keys(a) as (keyof Hud)[]).every((key) => a[key] === b[key]),
  });
}
