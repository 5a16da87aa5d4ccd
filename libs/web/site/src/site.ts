import { SITE_META, type Site } from '@breakroom/contract';

/** The site's own settings. They come in the page itself, so they hold offline too. */
export function readSite(): Site {
  return JSON.parse(
    document.querySelector<HTMLMetaElement>(`[name=${SITE_META}]`)?.content ?? '{}',
  ) as Site;
}

export function isOffered(game: string): boolean {
  return readSite().games?.includes(game) ?? true;
}
