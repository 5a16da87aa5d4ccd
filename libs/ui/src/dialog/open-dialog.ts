import { Dialog } from '@angular/cdk/dialog';
import type { Injector, Type } from '@angular/core';
import { firstValueFrom } from 'rxjs';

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
  return firstValueFrom(dialog.closed);
}
