import type { Page } from '@breakroom/contract';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Gives the index page with a page's own scripts named in it. The browser then fetches them beside
 * the main script, and not one round trip after another.
 */
export function pageWithPreloads(
  folder: string,
  index: string,
): (page: Page, family?: string) => string {
  const preloads = JSON.parse(readFileSync(join(folder, 'preloads.json'), 'utf8')) as Partial<
    Record<string, string[]>
  >;
  return ({ name, game = '', extra = '' }, family = '') => {
    const gamePage = game in preloads ? game : family;
    const parts = {
      lobby: ['lobby'],
      play: [gamePage],
      daily: ['daily', gamePage],
      scores: ['board'],
      extra: [extra],
      replay: ['replay'],
      race: ['race'],
      cup: ['cup'],
      cups: ['hall-of-fame'],
      player: ['player'],
      tv: ['tv'],
      admin: ['admin'],
    }[name];
    const links = [...new Set(parts.flatMap((part) => preloads[part] ?? []))]
      .filter((chunk) => !index.includes(chunk))
      .map((chunk) => `<link rel="modulepreload" href="${chunk}">`);
    return index.replace('</body>', `${links.join('')}</body>`);
  };
}
