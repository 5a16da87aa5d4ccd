import { DOCUMENT, inject } from '@angular/core';
import { injectTexts } from './i18n';

/** Opens sign-on in a new tab, so that the game stays open, and because sign-on pages refuse to be framed. */
export function injectSignInAction(): { text: () => string; run: () => void } {
  const document = inject(DOCUMENT);
  const t = injectTexts();
  return {
    text: () => t('signIn'),
    run: () => {
      window.open(document.baseURI, '_blank', 'noopener');
    },
  };
}
