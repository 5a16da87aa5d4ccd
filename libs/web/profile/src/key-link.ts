import { Location } from '@angular/common';
import { inject, signal, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { ActivatedRoute } from '@angular/router';
import { readKey } from '@breakroom/contract';
import { Notices, isolated } from '@breakroom/ui';
import { injectAsk } from '@breakroom/ui/dialog';
import { Identity } from '@breakroom/web/players';
import { PlayerSwitch } from '@breakroom/web/players/forms';
import { injectTexts } from './i18n';

/** The key is in the fragment, which no request or referrer carries. */
export function keyLink(key: string): string {
  return new URL(`me#key=${key}`, document.baseURI).href;
}

/** Asks before the key in the page's address switches player. The signal is true meanwhile. */
export function followKeyLinks(route: ActivatedRoute): Signal<boolean> {
  const [t, ask, notices, location] = [
    injectTexts(),
    injectAsk(),
    inject(Notices),
    inject(Location),
  ];
  const [identity, players] = [inject(Identity), inject(PlayerSwitch)];
  const isLinking = signal(false);

  async function offer(text: string): Promise<void> {
    await identity.whenKnown();
    const key = readKey(text);
    const holder = key ? await players.findHolder(key) : 'unknown';
    // A link that could not be checked stays in the address, so that a reload tries again.
    if (holder !== 'failed') location.replaceState(location.path());
    if (typeof holder === 'string') {
      notices.warn(() => t(`link.${holder}`));
      return;
    }
    const [own, name] = [identity.profile(), isolated(holder.profile.name)];
    const line = own ? t('link.switch', { name: isolated(own.name) }) : t('link.join');
    const question = {
      heading: t('link.title', { name }),
      lines: [line],
      answers: [{ id: 'link', label: t('link.confirm', { name }) }],
    };
    if (own?.id === holder.profile.id || (await ask(question))) players.link(holder);
  }

  route.fragment.pipe(takeUntilDestroyed()).subscribe((fragment) => {
    if (!fragment?.startsWith('key=') || isLinking()) return;
    isLinking.set(true);
    void offer(fragment.slice('key='.length)).finally(() => {
      isLinking.set(false);
    });
  });
  return isLinking;
}
