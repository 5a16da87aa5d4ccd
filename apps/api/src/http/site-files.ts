import { SITE_META, type Site } from '@breakroom/contract';
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { accentStyles } from '../branding/accent';
import type { Settings } from '../settings/settings';

export type SiteFile =
  'index.html' | 'not-found.html' | 'api-docs.html' | 'manifest.webmanifest' | 'ngsw.json';

interface WorkerManifest {
  readonly assetGroups: { urls: string[] }[];
  readonly hashTable: Record<string, string>;
}

/** The few built files that depend on the site's settings. Every URL in the others is relative. */
export function siteFiles(folder: string, settings: Settings): Record<SiteFile, string> {
  const { basePath, title = 'Breakroom', logo } = settings;
  const read = (name: SiteFile): string => readFileSync(join(folder, name), 'utf8');
  // A function as the replacement, so that a `$` in a setting stays as it is.
  const page = (name: SiteFile): string =>
    read(name)
      .replace(/Breakroom(?=<\/title>)/, () => escapeHtml(title))
      .replace('<base href="/"', () => `<base href="${basePath}"`);

  const index = withSite(withFirstPaint(page('index.html'), folder), settings);
  const manifest = appManifest(read('manifest.webmanifest'), settings);
  const changed = {
    'index.html': index,
    'manifest.webmanifest': manifest,
    ...(logo && { [logo.path]: logo.bytes }),
  };
  return {
    'index.html': index,
    'not-found.html': page('not-found.html'),
    'api-docs.html': page('api-docs.html'),
    'manifest.webmanifest': manifest,
    'ngsw.json': workerManifest(read('ngsw.json'), changed),
  };
}

/** The one inline script, which the security policy allows by its hash. */
export function themeScript(folder: string): string {
  // A browser reads every line ending as a line feed before it takes the hash.
  return readFileSync(join(folder, 'theme.js'), 'utf8').replace(/\r\n?/g, '\n');
}

/** The first paint then waits for no other request. */
function withFirstPaint(index: string, folder: string): string {
  return index
    .replace('<script src="theme.js"></script>', () => `<script>${themeScript(folder)}</script>`)
    .replace(
      /<link rel="stylesheet" href="(styles-[\w-]+\.css)">/,
      (_, name: string) => `<style>${readFileSync(join(folder, name), 'utf8')}</style>`,
    );
}

function withSite(
  index: string,
  { title, logo, accent, lang, games, timeZone, teams, teamHeader, frameAncestors }: Settings,
): string {
  const choices = teamHeader ? undefined : teams && [...new Set(teams.map(({ name }) => name))];
  const site: Site = {
    title,
    logo: logo?.path,
    games,
    teams: choices,
    timeZone,
    ...(frameAncestors.join() !== "'self'" && { frameAncestors }),
  };
  const head = [
    `<meta name="${SITE_META}" content="${escapeHtml(JSON.stringify(site))}">`,
    accent && `<meta name="theme-color" content="${accent}"><style>${accentStyles(accent)}</style>`,
    logo &&
      `<link rel="icon" href="${logo.path}"><link rel="apple-touch-icon" href="${logo.path}">`,
  ];
  return (logo ? index.replace(/<link rel="(apple-touch-)?icon"[^>]*>/g, '') : index)
    .replace('<html lang="en"', lang ? `<html lang="${lang}" data-site-lang="${lang}"` : '$&')
    .replace('src="favicon.svg"', logo ? `src="${logo.path}"` : '$&')
    .replace(/Breakroom(?=<\/bdi>)/, (brand) => escapeHtml(title ?? brand))
    .replace('</head>', () => `${head.join('')}</head>`);
}

function appManifest(built: string, { title, logo, accent, lang }: Settings): string {
  const manifest = JSON.parse(built) as { icons: object[] };
  const ownIcon = logo ? [{ src: logo.path, sizes: logo.sizes, type: logo.type }] : [];
  return JSON.stringify({
    ...manifest,
    ...(title && { name: title, short_name: title }),
    ...(accent && { theme_color: accent }),
    lang,
    icons: logo?.isAppIcon ? ownIcon : [...ownIcon, ...manifest.icons],
  });
}

/** The service worker keeps only the files that its manifest lists, and checks each one's hash. */
function workerManifest(built: string, files: Record<string, string | Buffer>): string {
  const manifest = JSON.parse(built) as WorkerManifest;
  for (const [name, contents] of Object.entries(files)) {
    const url = `./${name}`;
    if (!(url in manifest.hashTable)) manifest.assetGroups[0]?.urls.push(url);
    manifest.hashTable[url] = hash('sha1', contents);
  }
  return JSON.stringify(manifest);
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
