import { Dialog } from '@angular/cdk/dialog';
import type { Injector, Type } from '@angular/core';
import { NavigationStart, Router, type Navigation } from '@angular/router';
import { firstValueFrom, fromEvent, race, takeUntil, timer } from 'rxjs';

export const DIALOG_TITLE_ID = 'dialog-title';
/** In an iframe, `history.back()` may do nothing, so stop waiting for it after this long. */
const STEP_BACK_LIMIT_MS = 500;

let steppingBack: Promise<unknown> | undefined;

/** Opens a component that is wrapped in a `DialogFrame`. Gives undefined if it is dismissed. */
export async function openDialog<Result>(
  injector: Injector,
  component: Type<unknown>,
  data?: unknown,
): Promise<Result | undefined> {
  await steppingBack;
  // The CDK closes a dialog on Back. With an entry of its own in the history, that is all Back does.
  const entry = { ...(history.state as object), dialog: Date.now() };
  history.pushState(entry, '');
  let isLeaving = false as boolean;

  const dialog = injector.get(Dialog).open<Result>(component, {
    data,
    injector,
    ariaModal: true,
    ariaLabelledBy: DIALOG_TITLE_ID,
    backdropClass: 'dialog-backdrop',
  });
  const router = injector.get(Router);
  router.events.pipe(takeUntil(dialog.closed)).subscribe((event) => {
    const navigation = router.currentNavigation();
    if (!(event instanceof NavigationStart) || navigation?.trigger !== 'imperative') return;
    // A link inside the dialog leads to a page that takes over its entry.
    navigation.extras.replaceUrl = true;
    isLeaving = true;
    dialog.close();
  });

  const result = await firstValueFrom(dialog.closed);
  if (!isLeaving && (history.state as Partial<typeof entry> | null)?.dialog === entry.dialog)
    steppingBack = stepBack(router);
  return result;
}

/** `history.back()` cancels a navigation that starts before it finishes, so that is repeated. */
async function stepBack(router: Router): Promise<void> {
  let followed: Navigation | undefined;
  const links = router.events.subscribe((event) => {
    if (event instanceof NavigationStart && event.navigationTrigger === 'imperative')
      followed = router.currentNavigation() ?? undefined;
  });
  const stepped = firstValueFrom(race(fromEvent(window, 'popstate'), timer(STEP_BACK_LIMIT_MS)));
  history.back();
  await stepped;
  // The router answers a step in a timer of its own, which has to run first.
  setTimeout(() => {
    links.unsubscribe();
    if (followed) void router.navigateByUrl(followed.extractedUrl, followed.extras);
  });
}
