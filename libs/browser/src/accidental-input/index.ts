import { ignoreElements, merge, type Observable } from 'rxjs';
import { ignoreSecondTaps } from './double-taps';
import { followFocus, ignoreHeldKeys } from './keys';
import { clickWithSecondFinger } from './second-finger';

/**
 * Makes each gesture one action that reaches what the player meant. The shell subscribes once, for
 * every page. A control that is meant to be pressed again and again opts out with `data-repeats`.
 */
export function ignoreAccidentalInput(document: Document): Observable<never> {
  return merge(
    ignoreSecondTaps(),
    ignoreHeldKeys(),
    followFocus(document),
    clickWithSecondFinger(document),
  ).pipe(ignoreElements());
}
