import { DOCUMENT, Injector, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { injectReloadOnce } from '@breakroom/browser';
import { fromEvent, merge, take, timer } from 'rxjs';
import { injectTexts } from './i18n';
import { Notices } from './notices/notices';

const PRELOAD_DELAY_MS = 2000;

/** Gives undefined if the dialog is dismissed, cannot load, or another is already open. */
export type OpenDialog<Dialogs> = <Result>(
  show: (dialogs: Dialogs, injector: Injector) => Promise<Result>,
) => Promise<Result | undefined>;

/**
 * Opens dialogs from a chunk of their own. It is fetched at the first input, or soon without one,
 * so that it never delays a game and is still at hand if the server then goes away.
 */
export function injectLazyDialogs<Dialogs>(load: () => Promise<Dialogs>): OpenDialog<Dialogs> {
  const injector = inject(Injector);
  const document = inject(DOCUMENT);
  const notices = inject(Notices);
  const reloadOnce = injectReloadOnce();
  const t = injectTexts();
  let isOpen = false;

  merge(fromEvent(document, 'keydown'), fromEvent(document, 'pointerdown'), timer(PRELOAD_DELAY_MS))
    .pipe(take(1), takeUntilDestroyed())
    .subscribe(() => void load().catch(() => undefined));

  return async (show) => {
    if (isOpen) return undefined;
    isOpen = true;
    try {
      const dialogs = await load().catch(() => {
        notices.warn(() => t('dialog.unavailable'));
        reloadOnce();
      });
      return dialogs ? await show(dialogs, injector) : undefined;
    } finally {
      isOpen = false;
    }
  };
}
