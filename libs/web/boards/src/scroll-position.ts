import { afterRenderEffect, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationStart, Router } from '@angular/router';

const positions = new Map<string, number>();

/** On Back, returns to where the page was left. The browser tries too early, before there are rows. */
export function keepScrollPosition(isReady: () => boolean): void {
  const router = inject(Router);
  let isRestoring = router.currentNavigation()?.trigger === 'popstate';
  router.events.pipe(takeUntilDestroyed()).subscribe((event) => {
    if (event instanceof NavigationStart) positions.set(router.url, scrollY);
  });
  afterRenderEffect(() => {
    if (!isReady() || !isRestoring) return;
    isRestoring = false;
    scrollTo(0, positions.get(router.url) ?? 0);
  });
}
