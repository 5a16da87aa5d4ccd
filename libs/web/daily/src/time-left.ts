import { inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ServerClock } from '@breakroom/web/api';
import { timer } from 'rxjs';

const MINUTE_MS = 60_000;

/** Gives the time until an instant, or undefined once it has passed. It reads a signal that ticks. */
export function injectTimeLeft(): (
  until: string,
) => { hours: number; minutes: number } | undefined {
  const clock = inject(ServerClock);
  const tick = toSignal(timer(MINUTE_MS / 2, MINUTE_MS / 2));
  return (until) => {
    tick();
    const minutes = Math.ceil((Date.parse(until) - clock.now()) / MINUTE_MS);
    return minutes > 0 ? { hours: Math.floor(minutes / 60), minutes: minutes % 60 } : undefined;
  };
}
