import { Dialog } from '@angular/cdk/dialog';
import type { Injector, Type } from '@angular/core';
import { NavigationStart, Router } from '@angular/router';
import { firstValueFrom, takeUntil } from 'rxjs';

export const DIALOG_TITLE_ID = 'dialog-title';

/** Opens a component that is wrapped in a `DialogFrame`. Gives undefined if it is dismissed. */
export function openDialog<Result>(
  injector: Injector,
  component: Type<unknown>,
  data?: unknown,
): Promise<Result | undefined> {
  const dialog = injector.get(Dialog).open<Result>(component, {
    data,
    injector,
    ariaModal: true,
    ariaLabelledBy: DIALOG_TITLE_ID,
    backdropClass: 'dialog-backdrop',
  });
  // A link inside a dialog leads away from the page that opened it.
  injector
    .get(Router)
    .events.pipe(takeUntil(dialog.closed))
    .subscribe((event) => {
      if (event instanceof NavigationStart) dialog.close();
    });
  return firstValueFrom(dialog.closed);
}
