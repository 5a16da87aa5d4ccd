import { afterNextRender, signal, type Signal, type Type } from '@angular/core';

/**
 * A component whose code is fetched once the page is on screen, for `ngComponentOutlet`. It stays
 * null if that fails. `@defer` would add more to a first visit than it took off.
 */
export function injectLazyComponent(
  load: () => Promise<Type<unknown>>,
): Signal<Type<unknown> | null> {
  const component = signal<Type<unknown> | null>(null);
  afterNextRender(() => {
    setTimeout(() => {
      load().then(
        (loaded) => {
          component.set(loaded);
        },
        () => undefined,
      );
    });
  });
  return component.asReadonly();
}
