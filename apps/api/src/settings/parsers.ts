import { MAX_GIVEN_NAME_LENGTH, readName } from '@breakroom/contract';
import { InvalidArgumentError } from 'commander';
import { isIP } from 'node:net';

const MAX_PORT = 65_535;
const MAX_TITLE_LENGTH = 60;
const SIZE_UNITS = ['', 'K', 'M', 'G', 'T'];
/** A scheme, or a host with an optional scheme, wildcard and port, as CSP writes them. */
const FRAME_SOURCE = /^(\*|https?:|(https?:\/\/)?((\*\.)?[\w.-]+|\[[\da-f:]+\])(:(\d+|\*))?\/?)$/i;

/** The abbreviations of time zones that have one meaning. BST is also Bangladesh's, and EST has no summer time. */
const CLEAR_ZONES = /^(UTC|UCT|GMT|JST|HST|[CEMW]ET)$/i;

export function refuse(rule: string): never {
  throw new InvalidArgumentError(`It must ${rule}.`);
}

export function itemsOf(text: string): string[] {
  return filled(text)
    .split(/[\s,]+/)
    .filter((item) => item !== '');
}

/** An empty host would mean every address, and an empty folder the current one. */
export function filled(text: string): string {
  return text.trim() === '' ? refuse('not be empty') : text;
}

export function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  return refuse(`be a whole number from 0 to ${MAX_PORT}`);
}

export function count(text: string): number {
  return /^\d{1,9}$/.test(text) ? Number(text) : refuse('be a whole number, 0 or more');
}

export function size(text: string): number {
  const [, amount, unit = ''] =
    /^(\d+(?:\.\d+)?) ?([KMGT]?)(?:I?B)?$/.exec(text.toUpperCase()) ?? [];
  const bytes = Math.floor(Number(amount) * 1024 ** SIZE_UNITS.indexOf(unit));
  return bytes > 0 && Number.isSafeInteger(bytes)
    ? bytes
    : refuse('be a size such as 500MB or 2GB');
}

/** Gives the path as a browser sends it, between two slashes. */
export function basePath(text: string): string {
  const segments = text.split('/').filter((segment) => segment !== '');
  if (/[\s?#\\:"'<>&]/.test(text) || segments.some((segment) => /^(\.|%2e){1,2}$/i.test(segment))) {
    refuse('be a path such as /portal/arcade/');
  }
  return new URL(['', ...segments, ''].join('/'), 'http://host').pathname;
}

export function timeZone(text: string): string {
  if (/^[a-z]{2}t$/i.test(text) && !CLEAR_ZONES.test(text))
    refuse('be a time zone such as Asia/Seoul, and not an abbreviation, which can mean several');
  try {
    return new Intl.DateTimeFormat('en', { timeZone: text }).resolvedOptions().timeZone;
  } catch {
    return refuse('be a time zone such as Asia/Seoul');
  }
}

export function proxies(text: string): string[] {
  const items = itemsOf(text);
  if (items.length > 0 && items.every((item) => item === 'loopback' || isSubnet(item)))
    return items;
  return refuse(
    "list the proxy's addresses or subnets, or be loopback; a hop count would believe any caller",
  );
}

function isSubnet(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/%]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  const version = isIP(address);
  return version !== 0 && Number(bits) <= (version === 4 ? 32 : 128);
}

export function headerName(text: string): string {
  return /^[\w-]+$/.test(text) ? text : refuse("be a header's name, such as X-Forwarded-User");
}

/** A shell takes the quotes off `'self'`, so they are optional. */
export function frameSources(text: string): string[] {
  const sources = itemsOf(text).map((item) => item.replace(/^'?(self|none)'?$/, "'$1'"));
  const isValid = (source: string): boolean => source === "'self'" || FRAME_SOURCE.test(source);
  if (sources.join() === "'none'" || (sources.length > 0 && sources.every(isValid))) return sources;
  return refuse("be 'none', or list 'self' and origins such as https://portal.example.com");
}

export function origins(text: string): string[] {
  return itemsOf(text).map((item) => {
    if (/^https?:\/\/[^*/?#@]+\/?$/i.test(item) && URL.canParse(item)) return new URL(item).origin;
    return refuse('list origins such as https://portal.example.com, with no path or wildcard');
  });
}

/** Gives it with a slash at its end. Brackets and bars would end a link in a chat's markup. */
export function publicUrl(text: string): string {
  if (/^https?:\/\/[^?#@()|\s]+$/i.test(text) && URL.canParse(text))
    return new URL(text).href.replace(/\/?$/, '/');
  return refuse('be an address such as https://portal.example.com/arcade/');
}

export function timeOfDay(text: string): string {
  return /^([01]?\d|2[0-3]):[0-5]\d$/.test(text)
    ? text.padStart('HH:MM'.length, '0')
    : refuse('be a time such as 09:00');
}

export function title(text: string): string {
  const reading = readName(text, MAX_TITLE_LENGTH);
  return reading.ok ? reading.name : refuse(`be one line of 1 to ${MAX_TITLE_LENGTH} characters`);
}

/** Only commas separate them, because a team's name may have spaces. */
export function teams(text: string): { group: string; name: string }[] {
  return text.split(',').map((item) => {
    const [group = '', name = group] = item.split('=').map((part) => {
      const reading = readName(part, MAX_GIVEN_NAME_LENGTH);
      return reading.ok
        ? reading.name
        : refuse('list teams between commas, each as NAME or GROUP=NAME');
    });
    return { group, name };
  });
}

/** Gives `#rrggbb`. The `#` is optional, because a shell or an env file may take it for a comment. */
export function colour(text: string): string {
  const [, digits] = /^#?((?:[\da-f]{3}){1,2})$/.exec(text.trim().toLowerCase()) ?? [];
  if (!digits) return refuse('be a colour in hex, such as #0b5fff');
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

export function someOf(choices: readonly string[]): (text: string) => string[] {
  return (text) => {
    const items = itemsOf(text);
    const isValid = items.length > 0 && items.every((item) => choices.includes(item));
    return isValid ? items : refuse(`list some of: ${choices.join(', ')}`);
  };
}

export function oneOf(...choices: string[]): (text: string) => string {
  return (text) => (choices.includes(text) ? text : refuse(`be one of: ${choices.join(', ')}`));
}
