import { Injector, computed, inject, type ProviderToken, type Signal } from '@angular/core';

/** An injector for `ngComponentOutlet` that provides a value. A new value makes a new component. */
export function injectOutletInjector<Value>(
  provide: ProviderToken<Value>,
  value: () => Value | undefined,
): Signal<Injector | undefined> {
  const parent = inject(Injector);
  return computed(() => {
    const useValue = value();
    return useValue ? Injector.create({ providers: [{ provide, useValue }], parent }) : undefined;
  });
}
